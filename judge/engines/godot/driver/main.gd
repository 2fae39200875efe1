extends SceneTree
## The main loop. It starts the game, and between two frames records signals and queues input.
## It holds no rule and no expected value.

# A game's class or autoload would win over a type of the same name.
const PlayproofErrors := preload("errors.gd")
const PlayproofForks := preload("forks.gd")
const PlayproofInputs := preload("inputs.gd")
const PlayproofLink := preload("link.gd")
const PlayproofScreen := preload("screen.gd")
const PlayproofSignals := preload("signals.gd")
const PlayproofSounds := preload("sounds.gd")

var _link := PlayproofLink.new()
var _errors := PlayproofErrors.new()
var _forks := PlayproofForks.new()
var _inputs := PlayproofInputs.new()
var _screen := PlayproofScreen.new()
var _sounds := PlayproofSounds.new()
var _headless := DisplayServer.get_name() == "headless"
var _signals: PlayproofSignals
var _config: Dictionary
var _step: Dictionary
var _fork_points := 1


## Runs before any of the game's scripts is loaded.
func _init() -> void:
	var hello := _link.say("ready")
	_forks.fork(hello.fork and not hello.sources.any(ResourceLoader.has_cached))
	_take_case()
	PlayproofRuntime.begin(_config.statements, _config.loop_turns, _stop)
	PlayproofRuntime.ask = _link.ask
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
		_fork_point()
		var main := scene.instantiate() if scene else null
		if main == null:
			_stop("cannot load its main scene: " + _errors.first)
			return
		root.add_child(main)
		current_scene = main
	root.ready.connect(_begin)


## If nothing of this case has been used yet, later cases can start from copies of this moment.
func _fork_point() -> void:
	var wanted: bool = _forks.depth == _fork_points and _fork_points < _config.depth
	_fork_points += 1
	_errors.muted = true
	if _forks.fork(wanted and not _link.has_asked):
		# The test draws a number, so only a copy can afford it.
		if PlayproofRuntime.has_drawn():
			_forks.order("refuse")
		_take_case()
	_errors.muted = false


func _take_case() -> void:
	_config = _obey(_link.say("!%d" % _forks.depth))
	PlayproofRuntime.sow(_config.seed)


func _obey(message: Dictionary) -> Dictionary:
	if message.has("leave"):
		_forks.order(message.leave)
	return message


## A headless window forgets its size as it enters the tree.
func _size_window() -> void:
	root.size = Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)


func _begin() -> void:
	root.notify_mouse_entered()
	_fork_point()
	_signals = PlayproofSignals.new(_config.watch)
	for hook: Array in _config.setup:
		PlayproofSignals.call_hook(root, hook[0], hook[1])
	_start_step(_config.step)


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
		_start_step(_reply())


func _start_step(request: Dictionary) -> void:
	_step = request
	while _step.has("frame"):
		RenderingServer.force_draw(false)
		var png := root.get_texture().get_image().save_png_to_buffer()
		_step = _link.say(Marshalls.raw_to_base64(png))
	PlayproofRuntime.row = 0
	_inputs.queue(root, _step.inputs.get("0", []))


func _stop(reason: String) -> void:
	_reply(reason)


## Gives the next request.
func _reply(stopped := "", quitting := false) -> Dictionary:
	var reply := {
		"ticks": PlayproofRuntime.row,
		"signals": _signals.take() if _signals else [],
		"events": PlayproofRuntime.take_events(),
		"covered": PlayproofRuntime.take_covered(),
		"stopped": stopped,
		"quit": quitting,
	}
	return _obey(_link.send(reply))
