# gdlint: disable=max-public-methods
class_name PlayproofRuntime
extends Object
## What instrumented scripts call in place of the machine's clocks, entropy, threads and mouse.

const TICKS_PER_SECOND := 60
const START_USEC := 1_000_000
const START_UNIX := 1_704_110_400
## A flag for each statement. A call on a constant costs a tenth of a write to a static array.
const RAN := preload("flags.tres")

## The tick within the current step.
static var row := 0
## A headless display forgets it.
static var mouse_mode := Input.MOUSE_MODE_VISIBLE
## The link's `ask`, by which a game and its isolated script talk.
static var ask: Callable

static var _tick := 0
static var _slept_usec := 0
static var _seeds := RandomNumberGenerator.new()
static var _seeds_state := 0
static var _first_draw := 0
static var _events := []
static var _loaded := {}
static var _turns := 0
static var _max_turns := 0
static var _stop: Callable


static func begin(statements: int, max_turns: int, stop: Callable) -> void:
	RAN.create(Vector2i(statements + 1, 1))
	_max_turns = max_turns
	_stop = stop


static func sow(case_seed: int) -> void:
	_seeds.seed = case_seed
	reseed()
	_first_draw = randi()
	_seeds.seed = case_seed
	reseed()
	_seeds_state = _seeds.state


## Whether anything has used the seed since `sow`. Asking uses it.
static func has_drawn() -> bool:
	return _seeds.state != _seeds_state or randi() != _first_draw


static func next_tick() -> void:
	row += 1
	_tick += 1
	_turns = 0


static func note(kind: String, text: String) -> void:
	_events.append([row, kind, text])


static func take_events() -> Array:
	var events := _events
	_events = []
	return events


static func take_covered() -> Array[int]:
	var covered: Array[int] = []
	var flags := RAN.convert_to_image().get_data()
	var index := flags.find(255)
	while index >= 0:
		covered.append(index)
		index = flags.find(255, index + 1)
	RAN.create(RAN.get_size())
	return covered


static func declare(flags: Array[int]) -> bool:
	for flag in flags:
		RAN.set_bit(flag, 0, true)
	return true


static func turn(place: String) -> void:
	_turns += 1
	if _turns == _max_turns:
		_stop.call("never yields: the loop at %s does not end" % place)


static func reseed() -> void:
	seed(_seeds.randi())


static func new_generator() -> RandomNumberGenerator:
	var generator := RandomNumberGenerator.new()
	generator.seed = _seeds.randi()
	return generator


static func randomize_of(target: Object) -> Variant:
	if target is RandomNumberGenerator:
		target.seed = _seeds.randi()
		return null
	return target.call("randomize")


static func is_on_screen_of(target: Object) -> bool:
	return target.get_meta("_playproof_on_screen", false) or target.call("is_on_screen")


static func load_threaded_request(
	path: String, type := "", _sub_threads := false, cache := ResourceLoader.CACHE_MODE_REUSE
) -> Error:
	_loaded[path] = ResourceLoader.load(path, type, cache)
	return OK if _loaded[path] else FAILED


static func load_threaded_get_status(
	path: String, progress := []
) -> ResourceLoader.ThreadLoadStatus:
	progress.assign([1.0])
	if path not in _loaded:
		return ResourceLoader.THREAD_LOAD_INVALID_RESOURCE
	return ResourceLoader.THREAD_LOAD_LOADED if _loaded[path] else ResourceLoader.THREAD_LOAD_FAILED


static func load_threaded_get(path: String) -> Resource:
	var resource: Resource = _loaded.get(path)
	_loaded.erase(path)
	return resource


static func get_mouse_mode() -> Input.MouseMode:
	return mouse_mode


static func set_mouse_mode(mode: Input.MouseMode) -> void:
	mouse_mode = mode


static func get_frames_per_second() -> float:
	return TICKS_PER_SECOND


static func delay_usec(usec: int) -> void:
	_slept_usec += usec


static func delay_msec(msec: int) -> void:
	delay_usec(msec * 1000)


static func get_ticks_usec() -> int:
	return START_USEC + _slept_usec + _tick * 1_000_000 / TICKS_PER_SECOND


static func get_ticks_msec() -> int:
	return get_ticks_usec() / 1000


static func get_unix_time_from_system() -> float:
	return START_UNIX + (get_ticks_usec() - START_USEC) / 1e6


static func get_datetime_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_datetime_dict_from_unix_time(_now()).merged({"dst": false})


static func get_date_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_date_dict_from_unix_time(_now())


static func get_time_dict_from_system(_utc := false) -> Dictionary:
	return Time.get_time_dict_from_unix_time(_now())


static func get_datetime_string_from_system(_utc := false, use_space := false) -> String:
	return Time.get_datetime_string_from_unix_time(_now(), use_space)


static func get_date_string_from_system(_utc := false) -> String:
	return Time.get_date_string_from_unix_time(_now())


static func get_time_string_from_system(_utc := false) -> String:
	return Time.get_time_string_from_unix_time(_now())


static func _now() -> int:
	return int(get_unix_time_from_system())
