class_name Record
extends RefCounted
## The best score, kept between runs.

const PATH := "user://record.cfg"

var best := read_saved()


## The best score on disk; 0 if the file is missing or damaged.
func read_saved() -> int:
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return 0
	var saved: Variant = file.get_value("record", "best", 0)
	return saved if saved is int else 0


func submit(score: int) -> void:
	if score <= best:
		return
	best = score
	var file := ConfigFile.new()
	file.set_value("record", "best", best)
	file.save(PATH)
