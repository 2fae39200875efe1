extends RefCounted
## Lines of JSON to and from the judge, on descriptors 3 and 4. What the game prints goes elsewhere.

# Godot cannot open a descriptor, but it can start a program that does.
var _relay := OS.execute_with_pipe("/bin/sh", ["-c", "cat <&3 & exec cat >&4"])
var _pipe: FileAccess = _relay.stdio


func send(message: Variant) -> void:
	_pipe.store_string(JSON.stringify(message, "", false, true) + "\n")


## Unlike the JSON parser, `str_to_var` keeps integers.
func receive() -> Dictionary:
	return str_to_var(_pipe.get_line())
