// Trains the judgement of the hard computer by policy gradient, on classic fleets, both uniform and human-like.
// It is C++ only for speed. `assess` and `describe` mirror belief.ts and features.ts in functions/engine/computer.
//
//   g++ -O3 -march=native -ffast-math -fopenmp bench/computer/train.cpp -o train
//   ./train functions/engine/computer/human-weights.ts GAMES [functions/engine/computer/judgement-weights.ts]
//
// It prints new weights, starting from the given ones or from random ones.
// With --features for GAMES, it prints what test/long/trainer.test.ts compares with the engine.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <random>
#include <vector>

using Bits = unsigned __int128;
template <int N> using Length = std::integral_constant<int, N>;
using Rng = std::mt19937_64;
constexpr int FLEET[] = {5, 4, 3, 3, 2}, HIDDEN = 24, CANDIDATES = 20, MAX_EXPLANATIONS = 4000, OUTLOOK = 32;
constexpr float HUMAN_PRIOR = 0.63, LEAST_RELATIVE_CHANCE = 0.4, SHARPNESS = 6, TRACE = 0.8;

// functions/engine/computer/feature-names.ts says what each measures. The order is that of the rows of the weights.
#define EACH_FEATURE(F) \
  F(relativeChance) F(woundedChance) F(shortestPatternFit) F(othersPatternFit3) F(othersPatternFit2) \
  F(shortestChance) F(shortestHardToCover) F(shortestBestSquare) F(shortestOverSides) F(shortestOverCorners) F(shortestOverTwoAway) \
  F(othersChance) F(othersHardToCover) F(othersBestSquare) F(othersOverSides) F(othersOverCorners) F(othersOverTwoAway) \
  F(woundedBeside) F(hasOpenHit) F(shortestIs2) F(shortestIs3) F(unseenShips) F(shortestPatternEffort) F(alwaysOne)
#define AS_INDEX(name) name,
#define AS_TEXT(name) #name,
enum Feature { EACH_FEATURE(AS_INDEX) FEATURES };
constexpr const char* FEATURE_NAMES[] = {EACH_FEATURE(AS_TEXT)};
// The shortest ship that is likely to be unseen, and the rest of the unseen ships.
enum Layer { SHORTEST, OTHERS };

struct Placement { Bits hull; int first, step, length; float odds; };
std::vector<Placement> placements[6];
float heaviest[6];
unsigned char lines[6][2][100];
inline bool has(Bits bits, int square) { return bits >> square & 1; }
inline float uniform(Rng& rng) { return (rng() >> 40) / 16777216.f; }
#define EACH_SQUARE(p, s) for (int s = (p).first, n_ = (p).length; n_--; s += (p).step)

// Reads the numbers that follow a TypeScript file's first backtick.
template <int N> void load(const char* path, float (&numbers)[N]) {
  std::ifstream file(path);
  std::string skipped;
  std::getline(file, skipped, '`');
  for (float& number : numbers) file >> number;
  if (!file) std::fprintf(stderr, "Could not read %d numbers from %s.\n", N, path), std::exit(1);
}

void loadPlacements(const char* path) {
  float weights[100];
  load(path, weights);
  for (int length = 2; length <= 5; length++) {
    for (int s = 0; s < 100; s++) for (int slope : {0, 1}) lines[length][slope][s] = (s / 10 + (slope ? length - 1 : 1) * (s % 10)) % length;
    float sum = 0;
    for (int step : {1, 10})
      for (int first = 0; first < 100; first++) {
        if ((step == 1 ? first % 10 : first / 10) + length > 10) continue;
        Placement p{0, first, step, length, 1};
        EACH_SQUARE(p, s) p.hull |= Bits(1) << s, p.odds *= weights[s];
        sum += p.odds;
        placements[length].push_back(p);
      }
    for (auto& p : placements[length]) heaviest[length] = std::max(heaviest[length], p.odds *= placements[length].size() / sum);
  }
}

// One hidden layer of rectified units, with its own gradient.
template <int In, int Units> struct Net {
  static constexpr int SIZE = (In + 1) * Units;
  float w[SIZE] = {};
  float forward(const float* x, float* h) const {
    float sums[Units] = {}, out = 0;
    for (int i = 0; i < In; i++) for (int u = 0; u < Units; u++) sums[u] += x[i] * w[i * Units + u];
    for (int u = 0; u < Units; u++) out += (h[u] = std::max(0.f, sums[u])) * w[In * Units + u];
    return out;
  }
  void backward(const float* x, const float* h, float by, Net& gradient) const {
    float d[Units];
    for (int u = 0; u < Units; u++) d[u] = h[u] > 0 ? by * w[In * Units + u] : 0, gradient.w[In * Units + u] += by * h[u];
    for (int i = 0; i < In; i++) for (int u = 0; u < Units; u++) gradient.w[i * Units + u] += x[i] * d[u];
  }
};
using Policy = Net<FEATURES, HIDDEN>;
using Critic = Net<OUTLOOK, 32>;

template <class N> struct Adam {
  N net, mean, square;
  int steps = 0;
  explicit Adam(Rng& rng) { for (float& w : net.w) w = (uniform(rng) - 0.5f) * 0.5f; }
  void climb(const N& gradient, float rate) {
    steps++;
    for (int i = 0; i < N::SIZE; i++) {
      mean.w[i] += 0.1f * (gradient.w[i] - mean.w[i]);
      square.w[i] += 0.01f * (gradient.w[i] * gradient.w[i] - square.w[i]);
      net.w[i] += rate * mean.w[i] / (std::sqrt(square.w[i] / (1 - std::pow(0.99f, steps))) + 1e-6f);
    }
  }
};

struct Position {
  Bits fired = 0, ruledOut = 0, open = 0;
  int afloat[6] = {0, 0, 1, 2, 1, 1}, hitsLeft = 17;
  float wreckOdds = 1;
};

using Fleet = const Placement* [5];

// Returns whether the shot hit.
bool fire(Position& at, const Fleet& fleet, int square) {
  Bits shot = Bits(1) << square;
  at.fired |= shot;
  for (auto ship : fleet) {
    if (!(ship->hull & shot)) continue;
    at.open |= shot, at.hitsLeft--;
    if (!(ship->hull & ~at.fired)) at.open &= ~ship->hull, at.ruledOut |= ship->hull, at.afloat[ship->length]--, at.wreckOdds *= ship->odds;
    return true;
  }
  at.ruledOut |= shot;
  return false;
}

struct Belief {
  std::vector<const Placement*> unseen[6], wounded[6];
  float room[6], count[6], hit[100], human;
  double random, asHuman;
  int explanations;
};

double explain(Belief& b, int* left, Bits open, Bits taken, double random, double human) {
  Bits unexplained = open & ~taken;
  double weight = 0;
  if (!unexplained) {
    for (int length = 2; length <= 5; length++)
      for (int n = 0; n < left[length]; n++) random *= b.unseen[length].size(), human *= b.room[length];
    b.random += random, b.asHuman += human;
    for (int length = 2; length <= 5; length++) b.count[length] += left[length] * (random + human);
    return random + human;
  }
  for (int length = 2; length <= 5; length++) {
    int twins = left[length];
    if (!twins) continue;
    left[length]--;
    for (auto p : b.wounded[length]) {
      if (!(p->hull & unexplained & -unexplained) || p->hull & taken) continue;
      if (++b.explanations > MAX_EXPLANATIONS) break;
      double share = explain(b, left, open, taken | p->hull, random * twins, human * twins * p->odds);
      EACH_SQUARE(*p, s) b.hit[s] += share;
      weight += share;
    }
    left[length]++;
  }
  return weight;
}

// For when the explanations are too many to list: looks at each open hit alone, and favours placements that explain more hits.
void estimate(const Position& at, Belief& b) {
  b.human = HUMAN_PRIOR;
  std::copy_n(at.afloat, 6, b.count);
  std::fill_n(b.hit, 100, 0);
  for (int hit = 0; hit < 100; hit++) {
    if (!has(at.open, hit)) continue;
    float shares[100] = {}, total = 0;
    for (auto& ofLength : b.wounded)
      for (auto p : ofLength) {
        if (!has(p->hull, hit)) continue;
        float weight = 1;
        EACH_SQUARE(*p, s) if (has(at.open, s)) weight *= 8;
        EACH_SQUARE(*p, s) shares[s] += weight;
        total += weight;
      }
    for (int s = 0; s < 100; s++) if (!has(at.fired, s)) b.hit[s] = std::max(b.hit[s], shares[s] / total);
  }
}

void assess(Position at, Belief& b) {
  for (int length = 2; length <= 5; length++) {
    b.unseen[length].clear(), b.wounded[length].clear(), b.room[length] = b.count[length] = 0;
    if (!at.afloat[length]) continue;
    for (auto& p : placements[length]) {
      if (p.hull & at.ruledOut || !(p.hull & ~at.open)) continue;
      if (p.hull & at.open) b.wounded[length].push_back(&p);
      else b.unseen[length].push_back(&p), b.room[length] += p.odds;
    }
  }
  std::fill_n(b.hit, 100, 0), b.random = b.asHuman = b.explanations = 0;
  double weight = explain(b, at.afloat, at.open, 0, 1 - HUMAN_PRIOR, HUMAN_PRIOR * at.wreckOdds);
  if (b.explanations > MAX_EXPLANATIONS) return estimate(at, b);
  b.human = b.asHuman / weight;
  for (int s = 0; s < 100; s++) b.hit[s] = has(at.fired, s) ? 0 : b.hit[s] / weight;
  for (int length = 2; length <= 5; length++) b.count[length] /= weight;
}

struct Move {
  int size, chosen, squares[CANDIDATES];
  float x[CANDIDATES][FEATURES], h[CANDIDATES][HIDDEN], odds[CANDIDATES], outlook[OUTLOOK], criticH[32], value, cost;
};

// For each square: how close the best diagonal pattern through it comes to the best of all. Returns that best's effort.
float patternFit(const float* density, int period, float* fit) {
  float effort[2][5] = {}, least = 1e9, roots[100];
  auto line = [&](int s, int slope) { return lines[period][slope][s]; };
  for (int s = 0; s < 100; s++) roots[s] = std::sqrt(density[s]);
  for (int s = 0; s < 100; s++) for (int slope : {0, 1}) effort[slope][line(s, slope)] += roots[s];
  for (int slope : {0, 1}) for (int k = 0; k < period; k++) least = std::min(least, effort[slope][k]);
  for (int s = 0; s < 100; s++) fit[s] = std::max(-2.f, (least - std::min(effort[0][line(s, 0)], effort[1][line(s, 1)])) * (4 / (least + 0.1f)));
  return least;
}

void describe(const Position& at, const Belief& b, Move& move) {
  float density[2][100] = {}, hardToCover[2][100] = {}, bestSquare[2][100] = {}, fit[3][100], top[2] = {1e-9, 1e-9}, p[100], best = 0, ships = 0;
  int shortest = 5;
  for (int length = 5; length >= 2; length--) if (ships += b.count[length], b.count[length] > 0.3f) shortest = length;
  auto eachUnseen = [&](auto visit) {
    auto ofLength = [&](auto length) {
      if (b.count[length] <= 0) return;
      float flat = b.count[length] * (1 - b.human) / b.unseen[length].size(), slope = b.count[length] * b.human / b.room[length];
      for (auto q : b.unseen[length]) visit(Placement{0, q->first, q->step, length, 0}, length == shortest ? SHORTEST : OTHERS, flat + slope * q->odds);
    };
    // Constant lengths let the compiler unroll the loops over squares.
    ofLength(Length<2>()), ofLength(Length<3>()), ofLength(Length<4>()), ofLength(Length<5>());
  };
  eachUnseen([&](Placement q, int layer, float chance) { EACH_SQUARE(q, s) density[layer][s] += chance; });
  eachUnseen([&](Placement q, int layer, float chance) {
    float most = 0, second = 0, *d = density[layer];
    EACH_SQUARE(q, s) second = std::max(second, std::min(most, d[s])), most = std::max(most, d[s]);
    float shares[] = {chance / most, chance / second};
    EACH_SQUARE(q, s) hardToCover[layer][s] += shares[d[s] == most], bestSquare[layer][s] += shares[0];
  });
  int order[100], size = 0;
  for (int s = 0; s < 100; s++) {
    for (int layer : {0, 1}) top[layer] = std::max(top[layer], density[layer][s]);
    best = std::max(best, p[s] = b.hit[s] + (1 - b.hit[s]) * std::min(1.f, density[0][s] + density[1][s]));
  }
  for (int s = 0; s < 100; s++) if (p[s] > LEAST_RELATIVE_CHANCE * best) order[size++] = s;
  move.size = std::min(size, CANDIDATES);
  std::partial_sort(order, order + move.size, order + size, [&](int a, int c) { return p[a] > p[c]; });
  float effort = patternFit(density[SHORTEST], shortest, fit[0]), effort3 = patternFit(density[OTHERS], 3, fit[1]);
  patternFit(density[OTHERS], 2, fit[2]);

  for (int k = 0; k < move.size; k++) {
    int s = move.squares[k] = order[k];
    // The mean of the four squares reached by this step and its quarter turns. Off the grid counts as 0.
    auto meanAround = [&](const float* heat, int down, int right) {
      auto away = [&](int rows, int cols) {
        int row = s / 10 + rows, col = s % 10 + cols;
        return row >= 0 && row < 10 && col >= 0 && col < 10 ? heat[row * 10 + col] : 0;
      };
      return (away(down, right) + away(-down, -right) + away(right, -down) + away(-right, down)) / 4;
    };
    auto over = [&](Layer layer, int down, int right) { return 2 * (density[layer][s] - meanAround(density[layer], down, right)) / top[layer]; };
    float* x = move.x[k];
    x[relativeChance] = 3 * std::log(p[s] / best);
    x[woundedChance] = b.hit[s];
    x[shortestPatternFit] = fit[0][s];
    x[othersPatternFit3] = fit[1][s];
    x[othersPatternFit2] = fit[2][s];
    x[shortestChance] = 2 * density[SHORTEST][s] / top[SHORTEST] - 1;
    x[shortestHardToCover] = 2 * std::log(0.2f + hardToCover[SHORTEST][s]);
    x[shortestBestSquare] = 2 * bestSquare[SHORTEST][s] - 1;
    x[shortestOverSides] = over(SHORTEST, 0, 1);
    x[shortestOverCorners] = over(SHORTEST, 1, 1);
    x[shortestOverTwoAway] = over(SHORTEST, 0, 2);
    x[othersChance] = 2 * density[OTHERS][s] / top[OTHERS] - 1;
    x[othersHardToCover] = 2 * std::log(0.2f + hardToCover[OTHERS][s]);
    x[othersBestSquare] = 2 * bestSquare[OTHERS][s] - 1;
    x[othersOverSides] = over(OTHERS, 0, 1);
    x[othersOverCorners] = over(OTHERS, 1, 1);
    x[othersOverTwoAway] = over(OTHERS, 0, 2);
    x[woundedBeside] = 4 * meanAround(b.hit, 0, 1);
    x[hasOpenHit] = at.open != 0;
    x[shortestIs2] = shortest == 2;
    x[shortestIs3] = shortest == 3;
    x[unseenShips] = ships / 2 - 1;
    x[shortestPatternEffort] = effort / 2 - 1;
    x[alwaysOne] = 1;
  }

  float* o = move.outlook;
  std::fill_n(o, OUTLOOK, 0);
  for (int length = 2; length <= 5; length++) {
    float rooms = b.unseen[length].size();
    *o++ = b.count[length], *o++ = b.count[length] * rooms / 60, *o++ = b.count[length] * std::log(1 + rooms) / 4, *o++ = at.afloat[length];
  }
  float spread = 0, doubt = 0, squared[2] = {};
  for (int s = 0; s < 100; s++) spread += std::sqrt(p[s]), doubt += b.hit[s] * (1 - b.hit[s]), squared[0] += density[0][s] * density[0][s], squared[1] += density[1][s] * density[1][s];
  *o++ = effort / 2, *o++ = effort * effort / 10, *o++ = effort3 / 5, *o++ = spread / 20, *o++ = doubt, *o++ = best, *o++ = at.open != 0;
  *o++ = at.hitsLeft / 8.f, *o++ = b.human, *o++ = std::min(4.f, 0.02f / (top[0] + 1e-3f)), *o++ = std::sqrt(squared[0]), *o++ = std::sqrt(squared[1]) / 2, *o++ = 1;
}

// Plays one game and returns its shots. With gradients to fill, it explores and learns; without, it plays its best.
int play(Rng& rng, bool human, const Policy& policy, const Critic& critic, Policy* policyGradient, Critic* criticGradient) {
  Fleet fleet;
  Bits taken = 0;
  for (int n = 0; n < 5;) {
    auto& p = placements[FLEET[n]][rng() % placements[FLEET[n]].size()];
    if (human && uniform(rng) * heaviest[p.length] >= p.odds) continue;
    if (p.hull & taken) n = 0, taken = 0;
    else fleet[n++] = &p, taken |= p.hull;
  }
  static thread_local Belief belief;
  static thread_local Move moves[100];
  Position at;
  int shots = 0;
  while (at.hitsLeft) {
    Move& move = moves[shots++];
    assess(at, belief);
    describe(at, belief, move);
    for (int k = 0; k < move.size; k++) move.odds[k] = SHARPNESS / 3 * move.x[k][relativeChance] + policy.forward(move.x[k], move.h[k]);
    move.chosen = std::max_element(move.odds, move.odds + move.size) - move.odds;
    if (policyGradient) {
      float most = move.odds[move.chosen], sum = 0, draw = uniform(rng);
      for (int k = 0; k < move.size; k++) sum += move.odds[k] = std::exp(move.odds[k] - most);
      for (int k = 0; k < move.size; k++) if (move.odds[k] /= sum, draw >= 0 && (draw -= move.odds[k]) < 0) move.chosen = k;
      move.value = 4 * critic.forward(move.outlook, move.criticH);
    }
    move.cost = !fire(at, fleet, move.squares[move.chosen]);
  }
  float regret = 0, nextValue = 0;
  for (int t = shots - 1; policyGradient && t >= 0; t--) {
    Move& move = moves[t];
    regret = move.cost + nextValue - move.value + TRACE * regret;
    nextValue = move.value;
    critic.backward(move.outlook, move.criticH, regret, *criticGradient);
    for (int k = 0; k < move.size; k++) {
      float pull = move.odds[k] - (k == move.chosen);
      if (std::abs(pull) > 1e-3f) policy.backward(move.x[k], move.h[k], regret * pull, *policyGradient);
    }
  }
  return shots;
}

// Prints a line of JSON for the settings, then one for each position read, with the features of its candidate squares.
// A position is the first and last square of each ship in FLEET, the number of shots, and the square of each shot.
void printFeatures() {
  std::printf(R"({"HUMAN_PRIOR":%g,"MAX_EXPLANATIONS":%d,"CANDIDATES":%d,"LEAST_RELATIVE_CHANCE":%g,"SHARPNESS":%g})" "\n",
              HUMAN_PRIOR, MAX_EXPLANATIONS, CANDIDATES, LEAST_RELATIVE_CHANCE, SHARPNESS);
  auto next = [] { int number = 0; std::cin >> number; return number; };
  while (!(std::cin >> std::ws).eof()) {
    Fleet fleet = {};
    for (int n = 0; n < 5; n++) {
      int first = next(), last = next();
      for (auto& p : placements[FLEET[n]]) if (p.first == first && first + (p.length - 1) * p.step == last) fleet[n] = &p;
      if (!fleet[n]) std::fputs("A position must start with a classic fleet, longest ship first.\n", stderr), std::exit(1);
    }
    Position at;
    for (int shots = next(); shots > 0; shots--) fire(at, fleet, next());
    Belief belief;
    Move move;
    assess(at, belief);
    describe(at, belief, move);
    std::printf("[");
    for (int k = 0; k < move.size; k++) {
      std::printf(R"(%s{"square":%d)", k ? "," : "", move.squares[k]);
      for (int i = 0; i < FEATURES; i++) std::printf(R"(,"%s":%.7g)", FEATURE_NAMES[i], move.x[k][i]);
      std::printf("}");
    }
    std::printf("]\n");
  }
}

int main(int argc, char** argv) {
  constexpr int BATCH = 400, WARM_UP = 200, REPORTS = 8, TRIAL = 25000;
  bool onlyFeatures = argc == 3 && !std::strcmp(argv[2], "--features");
  if (!onlyFeatures && (argc < 3 || std::atoi(argv[2]) / BATCH <= WARM_UP)) {
    std::fprintf(stderr, "Usage: train HUMAN_WEIGHTS GAMES [JUDGEMENT_WEIGHTS], where GAMES is at least %d.\n", BATCH * (WARM_UP + 1));
    return 1;
  }
  loadPlacements(argv[1]);
  if (onlyFeatures) return printFeatures(), 0;
  int batches = std::atoi(argv[2]) / BATCH;
  Rng seeder(1);
  Adam<Policy> policy(seeder);
  Adam<Critic> critic(seeder);
  if (argc > 3) load(argv[3], policy.net.w);
  for (int batch = 1; batch <= batches; batch++) {
    Policy policyGradient[2];
    Critic criticGradient[2];
#pragma omp parallel for num_threads(2)
    for (int half = 0; half < 2; half++) {
      Rng rng(2 * batch + half + 1000003 * argc);
      for (int game = 0; game < BATCH / 2; game++)
        play(rng, uniform(rng) < HUMAN_PRIOR, policy.net, critic.net, &policyGradient[half], &criticGradient[half]);
    }
    for (int i = 0; i < Policy::SIZE; i++) policyGradient[0].w[i] += policyGradient[1].w[i];
    for (int i = 0; i < Critic::SIZE; i++) criticGradient[0].w[i] += criticGradient[1].w[i];
    float left = 1.02f - float(batch) / batches;
    critic.climb(criticGradient[0], 0.003f * left);
    // The policy is not updated until the critic has learnt enough to guide it.
    if (batch > WARM_UP) policy.climb(policyGradient[0], 0.008f * left);
    if (batch % (batches / REPORTS)) continue;
    double mean[2] = {};
#pragma omp parallel for num_threads(2)
    for (int human = 0; human < 2; human++) {
      Rng rng(~uint64_t(2 * batch + human));
      for (int game = 0; game < TRIAL; game++) mean[human] += play(rng, human, policy.net, critic.net, nullptr, nullptr) / double(TRIAL);
    }
    std::fprintf(stderr, "%d games: uniform %.2f, human-like %.2f\n", batch * BATCH, mean[0], mean[1]);
  }
  for (int i = 0; i < Policy::SIZE; i++) std::printf("%s%.3f%s", i % HIDDEN ? " " : "  ", policy.net.w[i], (i + 1) % HIDDEN ? "" : "\n");
}
