extends SceneTree
## The main loop. It starts a test scene whose script arrives on standard input and is in no file.

signal autoloads_added


## Runs before any autoload. The job stays in a local variable, which no other script can read.
func _init() -> void:
	Engine.print_to_stdout = true
	Engine.print_error_messages = true
	if _shows_locals():
		printerr("playproof: locals are tracked")
		return
	printerr("playproof: launched")
	var job: Dictionary = JSON.parse_string(OS.read_string_from_stdin(1 << 22))
	seed(0)
	await autoloads_added
	var test := GDScript.new()
	test.source_code = job.source
	var error := test.reload()
	test.source_code = ""
	test.take_over_path("res://" + job.script)
	var scene: PackedScene = null if error else load("res://" + job.scene)
	var runner := scene.instantiate() if scene else null
	if runner == null:
		quit()
		return
	root.add_child(runner)
	current_scene = runner


func _initialize() -> void:
	autoloads_added.emit()


## A project setting can put every caller's variables into backtraces.
func _shows_locals(_probe := true) -> bool:
	for backtrace in Engine.capture_script_backtraces(true):
		if backtrace.get_frame_count() and backtrace.get_local_variable_count(0):
			return true
	return false
