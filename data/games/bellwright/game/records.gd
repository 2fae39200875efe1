class_name Records
extends RefCounted
## The best score, kept between sittings.

const PATH := "user://records.cfg"

var best := 0


func _init() -> void:
	best = saved_best()


## What the file holds, or 0 if it is missing or damaged.
func saved_best() -> int:
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return 0
	var saved: Variant = file.get_value("records", "best", 0)
	return saved if saved is int else 0


func submit(score: int) -> void:
	if score <= best:
		return
	best = score
	var file := ConfigFile.new()
	file.set_value("records", "best", best)
	file.save(PATH)
