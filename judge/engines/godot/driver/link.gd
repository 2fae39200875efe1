extends RefCounted
## Lines to and from the judge, on descriptors 3 and 4. What the game prints goes elsewhere.
## The judge sends one line for each of ours, so a read never takes what is meant for another fork.

const CHUNK := 65536
const NEWLINE := 10

## Whether the game has talked with another process.
var has_asked := false

# Godot cannot open a descriptor, but it can start a program that does.
var _relay := OS.execute_with_pipe("/bin/sh", ["-c", "cat <&3 & exec cat >&4"])
var _pipe: FileAccess = _relay.stdio


## Unlike the JSON parser, `str_to_var` keeps integers.
func say(line: String) -> Dictionary:
	return str_to_var(_exchange(line))


func send(message: Variant) -> Dictionary:
	return say(JSON.stringify(message, "", false, true))


## A line of text for the process at the other end of the judge, and its answer.
func ask(question: String) -> String:
	has_asked = true
	return _exchange("?" + question)


## `get_line` would make a system call for each byte.
func _exchange(line: String) -> String:
	_pipe.store_string(line + "\n")
	var answer := PackedByteArray()
	while answer.is_empty() or answer[-1] != NEWLINE:
		var chunk := _pipe.get_buffer(CHUNK)
		if chunk.is_empty():
			OS.crash("the judge has gone")
		answer.append_array(chunk)
	return answer.slice(0, -1).get_string_from_utf8()
