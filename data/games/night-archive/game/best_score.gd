class_name BestScore
extends RefCounted
## The best night's score, which outlives the program.

const PATH := "user://archive.cfg"
const SECTION := "night"
const KEY := "best"

var points := on_disk()


func on_disk() -> int:
	if not FileAccess.file_exists(PATH):
		return 0
	var file := ConfigFile.new()
	if file.load(PATH) != OK:
		return 0
	var saved: Variant = file.get_value(SECTION, KEY, 0)
	return saved if saved is int else 0


func offer(score: int) -> void:
	if score <= points:
		return
	points = score
	var file := ConfigFile.new()
	file.set_value(SECTION, KEY, points)
	file.save(PATH)
