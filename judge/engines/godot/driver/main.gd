extends SceneTree
## The main loop. It starts the game, and between two frames records signals and queues input.
## It holds no rule and no expected value.

# A game's class or autoload would win over a type of the same name.
const PlayproofErrors := preload("errors.gd")
const PlayproofInputs := preload("inputs.gd")
const PlayproofLink := preload("link.gd")
const PlayproofScreen := preload("screen.gd")
const PlayproofSignals := preload("signals.gd")
const PlayproofSounds := preload("sounds.gd")

var _link := PlayproofLink.new()
var _errors := PlayproofErrors.new()
var _inputs := PlayproofInputs.new()
var _screen := PlayproofScreen.new()
var _sounds := PlayproofSounds.new()
var _headless := DisplayServer.get_name() == "headless"
var _signals: PlayproofSignals
var _config: Dictionary
var _step := {"ticks": 0, "inputs": {}}


## Runs before any of the game's scripts is loaded.
func _init() -> void:
	_link.send("ready")
	_config = _link.receive()
	PlayproofRuntime.begin(_config.seed, _config.statements, _config.loop_turns, _reply)
	PlayproofRuntime.ask = _link.ask
	_signals = PlayproofSignals.new(_config.watch)
	OS.add_logger(_errors)
	node_added.connect(_sounds.notice)
	if _headless:
		node_added.connect(_screen.notice)
	for path: String in _config.storage:
		DirAccess.make_dir_recursive_absolute(("user://" + path).get_base_dir())
		FileAccess.open("user://" + path, FileAccess.WRITE).store_string(_config.storage[path])


func _initialize() -> void:
	root.tree_entered.connect(_size_window)
	if _config.scene:
		var scene := load(_config.scene) as PackedScene
		var main := scene.instantiate() if scene else null
		if main == null:
			_reply("cannot load its main scene: " + _errors.first)
			return
		root.add_child(main)
		current_scene = main
	root.ready.connect(_begin)


## A headless window forgets its size as it enters the tree.
func _size_window() -> void:
	root.size = Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)


func _begin() -> void:
	root.notify_mouse_entered()
	for hook: Array in _config.setup:
		PlayproofSignals.call_hook(root, hook[0], hook[1])
	_await_step()


func _process(_delta: float) -> bool:
	# Deferred from a timer, so it runs after this frame's timers, tweens and deletions.
	create_timer(0, true, false, true).timeout.connect(_end_tick, CONNECT_DEFERRED)
	return false


func _finalize() -> void:
	_reply("", true)


func _end_tick() -> void:
	_sounds.step()
	if _headless:
		_screen.step()
	_errors.muted = true
	_signals.record(root, PlayproofRuntime.row)
	_errors.muted = false
	PlayproofRuntime.next_tick()
	if PlayproofRuntime.row < _step.ticks:
		_inputs.queue(root, _step.inputs.get(str(PlayproofRuntime.row), []))
	else:
		_reply()
		_await_step()


func _await_step() -> void:
	_step = _link.receive()
	while _step.has("frame"):
		RenderingServer.force_draw(false)
		_link.send(Marshalls.raw_to_base64(root.get_texture().get_image().save_png_to_buffer()))
		_step = _link.receive()
	PlayproofRuntime.row = 0
	_inputs.queue(root, _step.inputs.get("0", []))


func _reply(stopped := "", quitting := false) -> void:
	_link.send(
		{
			"ticks": PlayproofRuntime.row,
			"signals": _signals.take(),
			"events": PlayproofRuntime.take_events(),
			"covered": PlayproofRuntime.take_covered(),
			"stopped": stopped,
			"quit": quitting,
		}
	)
