extends RefCounted

signal completed(id: String)
signal medal_won(id: String)


func begin(_book: Dictionary, _medals: Array) -> void:
	pass


func step(_event: Dictionary) -> Dictionary:
	return {"bag": {}, "looted": [], "shrine": "", "deaths": 0, "quests": {}}


func save() -> Dictionary:
	return {}


func load_game(_data: Dictionary) -> void:
	pass
