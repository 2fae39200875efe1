extends RefCounted
## Lines of JSON to and from the judge, on descriptors 3 and 4. What the game prints goes elsewhere.

# Godot cannot open a descriptor, but it can start a program that does.
var _relay := OS.execute_with_pipe("/bin/sh", ["-c", "cat <&3 & exec cat >&4"])
var _pipe: FileAccess = _relay.stdio
## The first step, if the game asked something while it was still starting.
var _early := ""


func send(message: Variant) -> void:
	_pipe.store_string(JSON.stringify(message, "", false, true) + "\n")


## A line of text for the process at the other end of the judge, and its answer.
func ask(question: String) -> String:
	_pipe.store_string("?" + question + "\n")
	var line := _pipe.get_line()
	if line.begins_with("{"):
		_early = line
		line = _pipe.get_line()
	return line


## Unlike the JSON parser, `str_to_var` keeps integers.
func receive() -> Dictionary:
	var line := _early if _early else _pipe.get_line()
	_early = ""
	return str_to_var(line)
