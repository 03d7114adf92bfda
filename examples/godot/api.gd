# This node talks to the server: calls with retries, and a socket that reopens itself.
# The steps are those of docs/guides/write-a-client.md.
extends Node

signal socket_ready
signal game_pushed(game)

const MAX_RETRIES := 6
const MONTHS := ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

var base_url := "http://127.0.0.1:3000"
var token := ""
# This is empty unless the socket is ready, so it also tells the caller when to poll.
var socket_id := ""

var _clock_offset := 0.0


static func new_key() -> String:
	return Crypto.new().generate_random_bytes(16).hex_encode()


static func now() -> float:
	return OS.get_ticks_msec() / 1000.0


# The device's clock may be wrong, so this measures an ISO 8601 time by the server's.
func seconds_until(time: String) -> float:
	var date := time.substr(0, 10).split("-")
	return _unix(int(date[0]), int(date[1]), int(date[2]), time.substr(11, 8)) - now() - _clock_offset


# The reply is {ok, status, headers, body}, and its status is 0 if no response came.
# Pass a key only to repeat an earlier action, since each call otherwise gets its own.
func send(method: int, path: String, body = null, extra_headers := [], key := ""):
	var headers := extra_headers + ["Idempotency-Key: " + (key if key else new_key())]
	if token:
		headers.append("Authorization: Bearer " + token)
	var text := ""
	if body != null:
		headers.append("Content-Type: application/json")
		text = to_json(body)
	for retries in MAX_RETRIES + 1:
		var reply: Dictionary = yield(_try(method, path, headers, text), "completed")
		var retry_after := float(reply.headers.get("retry-after", "0"))
		var code = reply.body.get("code")
		var may_pass: bool = reply.status in [0, 429] or reply.status >= 500 or code == "conflict"
		if not may_pass or code == "maintenance" or retry_after > 30 or retries == MAX_RETRIES:
			return reply
		yield(get_tree().create_timer(retry_after + _pause(retries)), "timeout")


func keep_socket_open() -> void:
	var failures := 0
	while true:
		var ticket: Dictionary = yield(send(HTTPClient.METHOD_POST, "/socket-tickets"), "completed")
		if ticket.ok:
			yield(_listen(ticket.body), "completed")
		failures = 0 if socket_id else failures + 1
		socket_id = ""
		yield(get_tree().create_timer(_pause(failures)), "timeout")


func _try(method: int, path: String, headers: Array, text: String):
	# An HTTPRequest carries one request at a time, and calls may overlap.
	var http := HTTPRequest.new()
	http.timeout = 15
	add_child(http)
	var reply := {"ok": false, "status": 0, "headers": {}, "body": {}}
	if http.request(base_url + "/v1" + path, headers, true, method, text) != OK:
		# The caller waits for "completed", which only a function that has yielded emits.
		yield(get_tree(), "idle_frame")
	else:
		var response: Array = yield(http, "request_completed")
		if response[0] == HTTPRequest.RESULT_SUCCESS:
			reply = _read_response(response[1], response[2], response[3])
	http.queue_free()
	return reply


func _read_response(status: int, lines: PoolStringArray, bytes: PoolByteArray) -> Dictionary:
	var headers := {}
	for line in lines:
		var colon: int = line.find(":")
		headers[line.left(colon).to_lower()] = line.right(colon + 1).strip_edges()
	var date: PoolStringArray = headers.get("date", "").split(" ")
	if date.size() == 6:
		_clock_offset = _unix(int(date[3]), MONTHS.find(date[2]) + 1, int(date[1]), date[4]) - now()
	return {"ok": status >= 200 and status < 300, "status": status, "headers": headers, "body": _parse(bytes)}


# This returns when the socket has closed or died.
func _listen(ticket: Dictionary):
	var url: String = ticket.url
	if ticket.get("path"):
		url = "ws" + base_url.trim_prefix("http") + ticket.path
	var socket := WebSocketClient.new()
	socket.connect("connection_established", self, "_on_socket_opened", [weakref(socket)])
	socket.connect_to_url(url)
	var heard_at := now()
	var pinged_at := INF
	while now() - pinged_at < 5:
		yield(get_tree(), "idle_frame")
		socket.poll()
		if socket.get_connection_status() == WebSocketClient.CONNECTION_DISCONNECTED:
			break
		var peer := socket.get_peer(1)
		while peer.is_connected_to_host() and peer.get_available_packet_count() > 0:
			heard_at = now()
			pinged_at = INF
			var message := _parse(peer.get_packet())
			match message.get("type"):
				"ready":
					socket_id = ticket.socketId
					emit_signal("socket_ready")
				"game":
					emit_signal("game_pushed", message.game)
		if pinged_at == INF and now() - heard_at > 25:
			pinged_at = now()
			_say(peer, "ping")
	socket.disconnect_from_host()


# The reference is weak because a socket that is bound to its own signal is never freed.
func _on_socket_opened(_protocol: String, socket: WeakRef) -> void:
	_say(socket.get_ref().get_peer(1), "hello")


static func _say(peer: WebSocketPeer, type: String) -> void:
	if peer.is_connected_to_host():
		# Godot 3 sends binary frames by default, and the server closes the socket on one.
		peer.set_write_mode(WebSocketPeer.WRITE_MODE_TEXT)
		peer.put_packet(to_json({"type": type}).to_utf8())


# A 304 has no body, and a proxy's error may not be JSON.
static func _parse(bytes: PoolByteArray) -> Dictionary:
	var text := bytes.get_string_from_utf8().strip_edges()
	return parse_json(text) if text.begins_with("{") and not validate_json(text) else {}


static func _pause(retries: int) -> float:
	return min(0.25 * pow(2, retries), 8) * rand_range(0.5, 1)


static func _unix(year: int, month: int, day: int, clock: String) -> int:
	var parts := clock.split(":")
	var midnight := OS.get_unix_time_from_datetime({"year": year, "month": month, "day": day})
	return midnight + int(parts[0]) * 3600 + int(parts[1]) * 60 + int(parts[2])
