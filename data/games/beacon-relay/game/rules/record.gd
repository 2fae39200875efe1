class_name Record
extends RefCounted
## The best score, kept between runs.

const PATH := "user://record.cfg"

var best := 0


func _init() -> void:
	var file := ConfigFile.new()
	if file.load(PATH) == OK:
		var saved: Variant = file.get_value("record", "best", 0)
		best = saved if saved is int else 0


func submit(score: int) -> void:
	if score <= best:
		return
	best = score
	var file := ConfigFile.new()
	file.set_value("record", "best", best)
	file.save(PATH)
