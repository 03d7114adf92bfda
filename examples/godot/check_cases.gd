# This runs proof.gd on the shared test cases. Start it from the repository's root:
#   PROOF_CASES=docs/proof-cases.json godot3-server -s examples/godot/check_cases.gd
extends SceneTree

const Proof := preload("proof.gd")


func _initialize() -> void:
	var file := File.new()
	var cases = null
	if file.open(OS.get_environment("PROOF_CASES"), File.READ) == OK:
		cases = parse_json(file.get_as_text())
	if not cases is Array or cases.empty():
		printerr("Set PROOF_CASES to the path of proof-cases.json.")
		quit(1)
		return
	var passed := 0
	for case in cases:
		var verdict = _judge(case)
		# The keys are sorted so that equal verdicts give equal text.
		if JSON.print(verdict, "", true) == JSON.print(case.get("verdict", {}), "", true):
			passed += 1
		else:
			printerr("%s: expected %s, got %s." % [case.get("name"), to_json(case.get("verdict")), to_json(verdict)])
	print("%d of %d cases pass." % [passed, cases.size()])
	quit(0 if passed == cases.size() else 1)


func _judge(case: Dictionary):
	var proof := Proof.new()
	for step in case.steps:
		if step.has("shot"):
			proof.note_firing()
			proof.note_answer(step.shot, step)
		proof.note_copy(step.game)
	return proof.check(case.finished)
