class_name PlayproofProxy
extends Object
## The game's end of the talk with an isolated script. Nothing that comes back is trusted.
## A question is [tick, object, method, arguments]. An answer is [value], or [signal, arguments].

const MAX_DEPTH := 32


static func create(arguments: Array) -> Variant:
	return ask(null, null, "new", arguments)


static func ask(proxy: Object, object: Variant, method: String, arguments: Array) -> Variant:
	var answer: Variant = _exchange([PlayproofRuntime.row, object, method, arguments])
	while answer is Array and answer.size() == 2 and answer[0] is String and answer[1] is Array:
		if proxy and proxy.get_script().has_script_signal(answer[0]):
			proxy.callv("emit_signal", [answer[0]] + answer[1])
		answer = _exchange([PlayproofRuntime.row, null, "resume", []])
	if answer is Array and answer.size() == 1:
		return answer[0]
	PlayproofRuntime.note("error", "the isolated script may hand over only plain, finite data")
	return null


static func _exchange(question: Array) -> Variant:
	var line: String = PlayproofRuntime.ask.call(Marshalls.variant_to_base64(question))
	var answer: Variant = Marshalls.base64_to_variant(line)
	return answer if _is_plain(answer, 0) else null


static func _is_plain(value: Variant, depth: int) -> bool:
	var type := typeof(value)
	if type == TYPE_DICTIONARY:
		return _is_plain(value.keys(), depth) and _is_plain(value.values(), depth)
	if type >= TYPE_ARRAY:
		for item: Variant in value:
			if depth > MAX_DEPTH or not _is_plain(item, depth + 1):
				return false
		return true
	if type == TYPE_FLOAT:
		return is_finite(value)
	# What is not a number differs from itself, and so does infinity once it is taken from itself.
	if type in [TYPE_VECTOR2, TYPE_VECTOR3, TYPE_VECTOR4, TYPE_QUATERNION, TYPE_COLOR]:
		return value - value == value - value
	return type < TYPE_RID and value == value
