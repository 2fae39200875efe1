extends Logger
## Records the game's errors, each with the file and line of the script that caused it.

const MAX_ERRORS := 100

var muted := false
var first := ""
var _count := 0
var _object_id := RegEx.create_from_string("#-?\\d{6,}")


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	script_backtraces: Array[ScriptBacktrace]
) -> void:
	# What the renderer says depends on whether anything is drawn.
	var is_drawing := error_type == ERROR_TYPE_SHADER or "servers/rendering/" in file
	if muted or is_drawing or error_type == ERROR_TYPE_WARNING or _count >= MAX_ERRORS:
		return
	var place := _place(file, line, script_backtraces)
	var text := _object_id.sub(rationale if rationale else code, "", true)
	text = (place + ": " + text if place else text).left(300)
	first = first if first else text
	_count += 1
	PlayproofRuntime.note("error", text)


func _place(file: String, line: int, backtraces: Array[ScriptBacktrace]) -> String:
	if _is_the_games(file):
		return "%s:%d" % [file.trim_prefix("res://"), line]
	for backtrace in backtraces:
		for frame in backtrace.get_frame_count():
			if _is_the_games(backtrace.get_frame_file(frame)):
				return _place(backtrace.get_frame_file(frame), backtrace.get_frame_line(frame), [])
	return ""


func _is_the_games(file: String) -> bool:
	return file.begins_with("res://") and not file.begins_with("res://.playproof/")
