extends Node
## The isolated script's end of the talk: makes its objects, and does what the game asks of them.
## It keeps to the game's tick, so that clocks, loop counts and errors are on the same time.

@export var path := ""

var _objects: Array[Object] = []
## The next thing to do. It is empty once the game has played its step.
var _question := []


func _process(_delta: float) -> void:
	if PlayproofRuntime.row == 0:
		_question = _exchange([null])
	while _question and _question[0] <= PlayproofRuntime.row:
		_question = _exchange([_answer(_question)])


func _exchange(answer: Array) -> Array:
	var line: String = PlayproofRuntime.ask.call(Marshalls.variant_to_base64(answer))
	return Marshalls.base64_to_variant(line) if line else []


func _answer(question: Array) -> Variant:
	var arguments: Array = question[3]
	if question[2] == "new":
		return _create(arguments)
	if question[1] == null:
		return null
	var object := _objects[question[1]]
	if not (object.has_method(arguments[0]) if question[2] == "callv" else arguments[0] in object):
		PlayproofRuntime.note("error", "%s: it must keep its member %s" % [path, arguments[0]])
		return null
	return object.callv(question[2], arguments)


func _create(arguments: Array) -> Variant:
	var script := load("res://" + path) as GDScript
	var loads := script != null and script.can_instantiate()
	var object: Variant = script.callv("new", arguments) if loads else null
	if object == null:
		PlayproofRuntime.note("error", "%s: it does not load" % path)
		return null
	for declared in script.get_script_signal_list():
		object.connect(declared.name, _relay.bind(declared.name))
	_objects.append(object)
	return _objects.size() - 1


## The game's handlers run before the emitter goes on, and may call it.
func _relay(...arguments: Array) -> void:
	var signal_name := str(arguments.pop_back())
	var question := _exchange([signal_name, arguments])
	while question and question[2] != "resume":
		question = _exchange([_answer(question)])
