# This plays one duel against a stranger, as docs/guides/write-a-client.md describes. Start two copies:
#   BATTLESHIP_URL=http://127.0.0.1:3000 godot3-server -s examples/godot/duel.gd
extends SceneTree

const Api := preload("api.gd")
const Proof := preload("proof.gd")

var api := Api.new()
var games := {}
var proofs := {}
var etags := {}
var pushes := 0
var heard_at := 0.0
var missed_pushes := false


func _initialize() -> void:
	# Without a seed, every copy would take the same pauses between retries.
	randomize()
	# With no display to wait for, the main loop would run flat out.
	Engine.target_fps = 60
	if OS.get_environment("BATTLESHIP_URL"):
		api.base_url = OS.get_environment("BATTLESHIP_URL").trim_suffix("/")
	api.connect("socket_ready", self, "_on_socket_ready")
	api.connect("game_pushed", self, "_on_game_pushed")
	root.add_child(api)
	# An HTTPRequest works only inside the tree, which is not ready before the first frame.
	yield(self, "idle_frame")
	var succeeded = yield(_run(), "completed")
	quit(0 if succeeded else 1)


func _run():
	# A real game stores the token and signs up only once. Here each copy must be a new player.
	var name := "Godot " + Api.new_key().left(6)
	var reply: Dictionary = yield(api.send(HTTPClient.METHOD_POST, "/players", {"name": name}), "completed")
	if not reply.ok:
		return _fail(reply)
	api.token = reply.body.token
	api.keep_socket_open()
	reply = yield(_find_opponent(), "completed")
	if not reply.ok:
		return _fail(reply)
	if reply.body.status == "finished":
		printerr("Nobody came.")
		return false
	var id: String = reply.body.id
	if not yield(_play(id), "completed"):
		return false
	var verdict: Dictionary = proofs[id].check(games[id])
	var proof: String = verdict.coverage if verdict.ok else verdict.flaw
	print("Winner: %s. Proof: %s. Pushes: %d." % [games[id].get("winner", "none"), proof, pushes])
	return verdict.ok


func _find_opponent():
	var key := Api.new_key()
	var wish := {"mode": "duel", "opponent": "anyone", "rated": false, "ruleSet": "classic"}
	while true:
		# Two players can both be waiting, and only a repeat with the same key brings them together.
		var reply: Dictionary = yield(api.send(HTTPClient.METHOD_POST, "/games", wish, [], key), "completed")
		if reply.ok:
			_keep(reply.body)
		if not reply.ok or reply.body.status != "waiting":
			return reply
		reply = yield(_watch(reply.body.id, 7), "completed")
		if not reply.ok:
			return reply


func _play(id: String):
	# The caller waits for "completed", so this must yield even if the game is already over.
	yield(self, "idle_frame")
	while games[id].status != "finished":
		var game: Dictionary = games[id]
		var reply: Dictionary
		if game.status == "placing" and not game.ready.you:
			reply = yield(_place_fleet(id), "completed")
		elif game.status == "playing" and game.get("turn") == "you":
			reply = yield(_fire(game), "completed")
		else:
			reply = yield(_watch(id, INF), "completed")
		if not reply.ok:
			# The game may have ended under the move, or a shot may have landed with no response.
			if reply.body.get("code") != "maintenance" and reply.status != 429:
				yield(_fetch(id), "completed")
			if games[id].version == game.version:
				return _fail(reply)
	return true


func _place_fleet(id: String):
	var path := "/games/" + id
	var reply: Dictionary = yield(api.send(HTTPClient.METHOD_PUT, path + "/fleet", {"random": true}), "completed")
	if reply.ok:
		_keep(reply.body)
		reply = yield(api.send(HTTPClient.METHOD_POST, path + "/start"), "completed")
	if reply.ok:
		_keep(reply.body)
	return reply


func _fire(game: Dictionary):
	var index := PoolStringArray(game.grid).join("").find("-")
	var square := {"row": index / game.grid.size(), "col": index % game.grid.size()}
	var headers := ["Shots-Before: %d" % game.shots.size()]
	if api.socket_id:
		headers.append("Skip-Socket: " + api.socket_id)
	proofs[game.id].note_firing()
	var path: String = "/games/%s/shots" % game.id
	var reply: Dictionary = yield(api.send(HTTPClient.METHOD_POST, path, square, headers), "completed")
	if reply.ok:
		proofs[game.id].note_answer(square, reply.body)
		_keep(reply.body.game)
	return reply


# This returns when the game changes, the time is up or a fetch fails.
func _watch(id: String, seconds: float):
	var game: Dictionary = games[id]
	var until := Api.now() + seconds
	while games[id].version == game.version and Api.now() < until:
		yield(self, "idle_frame")
		if _fetch_is_due(games[id]):
			var reply: Dictionary = yield(_fetch(id), "completed")
			if not reply.ok and reply.status != 304:
				return reply
	return {"ok": true}


func _fetch_is_due(game: Dictionary) -> bool:
	var quiet := Api.now() - heard_at
	var overdue: bool = game.get("deadline") != null and api.seconds_until(game.deadline) < 0
	if overdue or not api.socket_id:
		return quiet > 2
	# A push can be lost even while the socket is open.
	return missed_pushes or quiet > game.rules.turnSeconds / 2


func _fetch(id: String):
	missed_pushes = false
	var headers := ["If-None-Match: " + etags[id]] if etags.has(id) else []
	var reply: Dictionary = yield(api.send(HTTPClient.METHOD_GET, "/games/" + id, null, headers), "completed")
	heard_at = Api.now()
	if reply.ok:
		_keep(reply.body)
		if reply.headers.has("etag"):
			etags[id] = reply.headers.etag
	return reply


func _keep(game: Dictionary) -> void:
	heard_at = Api.now()
	if not proofs.has(game.id):
		proofs[game.id] = Proof.new()
	proofs[game.id].note_copy(game)
	# A push can overtake a response, so only a higher version replaces the copy.
	if not games.has(game.id) or game.version > games[game.id].version:
		games[game.id] = game


func _on_socket_ready() -> void:
	# Changes from before the socket was ready are never pushed.
	missed_pushes = true


func _on_game_pushed(game: Dictionary) -> void:
	pushes += 1
	_keep(game)


func _fail(reply: Dictionary) -> bool:
	if reply.status == 0:
		printerr("No response from %s." % api.base_url)
	else:
		printerr("HTTP %d, %s: %s" % [reply.status, reply.body.get("code", "no code"), reply.body.get("detail", "")])
	return false
