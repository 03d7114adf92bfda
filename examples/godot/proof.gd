# This keeps the record of one game, and then checks that the server moved no ship and told no lie.
# It follows step 7 of docs/guides/write-a-client.md.
extends Reference

const TEN_SHOT_SHIPS := {
	5: {"name": "Aircraft Carrier", "length": 5, "points": 2},
	4: {"name": "Battleship", "length": 4, "points": 4},
	3: {"name": "Submarine", "length": 3, "points": 6},
	2: {"name": "Destroyer", "length": 2, "points": 8},
	1: {"name": "Patrol boat", "length": 1, "points": 10},
}

# Godot 3 compares dictionaries by identity, so these sets hold text as their keys.
var _commitments := {}
var _rules := {}
var _shots := {}
var _has_fired := false
var _committed_first := false
var _at_odds := false


func note_copy(game: Dictionary) -> void:
	if game.status == "finished":
		return
	for shot in game.shots:
		_has_fired = true
		_shots[_shot_text(shot)] = true
	if game.get("commitment"):
		_commitments[game.commitment] = true
		_committed_first = _committed_first or not _has_fired
	if not _commitments.empty():
		_rules[_rules_text(game)] = true
	if not (_grid_agrees(game, {}, true) and _tally_agrees(game)):
		_at_odds = true


# Call this before sending, because a commitment that comes later may have been made to dodge the shot.
func note_firing() -> void:
	_has_fired = true


func note_answer(square: Dictionary, answer: Dictionary) -> void:
	var shot := {"row": square.row, "col": square.col, "result": answer.result, "ship": answer.get("ship")}
	_shots[_shot_text(shot)] = true


# The verdict is {ok: true, coverage} or {ok: false, flaw}.
func check(game: Dictionary) -> Dictionary:
	var flaw := _find_flaw(game)
	if flaw:
		return {"ok": false, "flaw": flaw}
	if _commitments.empty():
		return {"ok": true, "coverage": "none"}
	var whole: bool = _committed_first and _shots.size() == game.shots.size()
	return {"ok": true, "coverage": "whole" if whole else "partial"}


func _find_flaw(game: Dictionary) -> String:
	if game.get("fleet") == null or game.get("salt") == null:
		return "not-revealed"
	var digest := _digest(game)
	if game.get("commitment") != digest or not _all_in(_commitments, [digest]):
		return "commitment-mismatch"
	if not _fleet_is_legal(game):
		return "illegal-fleet"
	if not _answers_are_true(game):
		return "false-answer"
	if not _outcome_is_right(game):
		return "wrong-outcome"
	if not _all_in(_rules, [_rules_text(game)]):
		return "illegal-fleet"
	var shots := []
	for shot in game.shots:
		shots.append(_shot_text(shot))
	return "false-answer" if _at_odds or not _all_in(_shots, shots) else ""


static func _digest(game: Dictionary) -> String:
	var ships := PoolStringArray()
	for ship in game.fleet:
		ships.append("%d,%d,%d,%s" % [ship.row, ship.col, ship.length, "h" if ship.horizontal else "v"])
	return ("%s:%s" % [game.salt, ships.join(";")]).sha256_text()


static func _fleet_is_legal(game: Dictionary) -> bool:
	var rules := _rules_of(game)
	var board := Rect2(0, 0, rules.size, rules.size)
	var lengths := []
	var taken := []
	for ship in game.fleet:
		var area := _area(ship)
		if ship.length < 1 or area.clip(board) != area:
			return false
		for other in taken:
			if area.intersects(other):
				return false
		taken.append(area if rules.touching else area.grow(1))
		lengths.append(ship.length)
	return game.mode == "practice" or _sorted(lengths) == _sorted(rules.fleet)


static func _answers_are_true(game: Dictionary) -> bool:
	var size: int = _rules_of(game).size
	var ten_shot: bool = game.mode == "ten-shot"
	var ship_at := {}
	var hits_left := []
	for i in game.fleet.size():
		var ship: Dictionary = game.fleet[i]
		hits_left.append(1 if ten_shot else int(ship.length))
		for step in int(ship.length):
			ship_at[_square(ship) + (Vector2.RIGHT if ship.horizontal else Vector2.DOWN) * step] = i
	var fired := {}
	for shot in game.shots:
		var square := _square(shot)
		if fired.has(square) or not Rect2(0, 0, size, size).has_point(square):
			return false
		fired[square] = true
		var truth := {"row": shot.row, "col": shot.col, "result": "miss"}
		var i: int = ship_at.get(square, -1)
		if i >= 0 and hits_left[i] > 0:
			hits_left[i] -= 1
			truth.result = "hit" if hits_left[i] > 0 else "sunk"
			if truth.result == "sunk":
				truth.ship = TEN_SHOT_SHIPS[int(game.fleet[i].length)] if ten_shot else game.fleet[i]
		if _shot_text(shot) != _shot_text(truth):
			return false
	return _grid_agrees(game, ship_at, false)


static func _outcome_is_right(game: Dictionary) -> bool:
	if not _tally_agrees(game):
		return false
	var all_sunk: bool = game.sunk.size() == game.fleet.size()
	match game.mode:
		"practice":
			return all_sunk
		"ten-shot":
			return game.has("score") and (game.shots.size() == 10 or (all_sunk and game.shots.size() < 10))
	return all_sunk == (game.get("winner") == "you" and game.get("endedBy") == "sunk")


static func _grid_agrees(game: Dictionary, ship_at: Dictionary, ignore_ships: bool) -> bool:
	var marks := {}
	for square in ship_at:
		marks[square] = "b"
	for shot in game.shots:
		marks[_square(shot)] = "m" if shot.result == "miss" else "x"
	var size: int = _rules_of(game).size
	var expected := ""
	for row in size:
		for col in size:
			expected += marks.get(Vector2(col, row), "-")
		expected += "\n"
	var shown := PoolStringArray(game.grid).join("\n") + "\n"
	return expected == (shown.replace("b", "-") if ignore_ships else shown)


static func _tally_agrees(game: Dictionary) -> bool:
	var sunk := []
	var score := 0
	for shot in game.shots:
		if shot.get("ship"):
			sunk.append(_ship_text(shot.ship))
			score += int(_field(shot.ship, "points", 0))
	var listed := []
	for ship in game.sunk:
		listed.append(_ship_text(ship))
	return listed == sunk and _field(game, "score", score) == score


static func _rules_of(game: Dictionary) -> Dictionary:
	# The solo games have no rules of their own.
	var rules: Dictionary = _field(game, "rules", {"fleet": TEN_SHOT_SHIPS.keys(), "touching": true})
	return {"size": _field(rules, "size", 10), "fleet": rules.fleet, "touching": _field(rules, "touching", false)}


static func _rules_text(game: Dictionary) -> String:
	return to_json([game.mode, _rules_of(game)])


static func _shot_text(shot: Dictionary) -> String:
	return to_json([shot.row, shot.col, shot.result, _ship_text(_field(shot, "ship", {}))])


# Only known fields count, because a newer server may add others.
static func _ship_text(ship: Dictionary) -> String:
	var values := []
	for name in ["row", "col", "length", "horizontal", "name", "points"]:
		values.append(ship.get(name))
	return to_json(values)


static func _square(place: Dictionary) -> Vector2:
	return Vector2(place.col, place.row)


static func _area(ship: Dictionary) -> Rect2:
	return Rect2(_square(ship), Vector2(ship.length, 1) if ship.horizontal else Vector2(1, ship.length))


# JSON's numbers are floats, and an array of floats never equals an array of ints.
static func _sorted(numbers: Array) -> Array:
	var whole := Array(PoolIntArray(numbers))
	whole.sort()
	return whole


static func _field(object: Dictionary, name: String, fallback):
	return fallback if object.get(name) == null else object[name]


static func _all_in(kept: Dictionary, allowed: Array) -> bool:
	for text in kept:
		if not text in allowed:
			return false
	return true
