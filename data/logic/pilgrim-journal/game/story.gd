extends RefCounted
## Writes out the book, and tells episodes such as "accept:wolves slay rest die" in a random order.

const SPOTS_EACH := 6
const SHRINES := ["ford", "pass", "well"]

var book := {}
var _items: Array
var _foes: Array
var _episodes: Array
var _words := []


func _init(scenario: Dictionary) -> void:
	_items = scenario.items
	_foes = scenario.foes
	_episodes = scenario.episodes
	book = {"relics": scenario.relics, "quests": scenario.quests.map(_quest)}
	book.quests.shuffle()


func next_word() -> PackedStringArray:
	if _words.is_empty():
		_words = Array(_episodes.pick_random().split(" "))
	return _words.pop_front().split(":")


func event(word: PackedStringArray) -> Dictionary:
	var made := {"type": word[0]}
	match word[0]:
		"accept", "abandon":
			made.quest = _named(word, book.quests.map(func(q: Dictionary) -> String: return q.id))
		"slay":
			made.what = _named(word, _foes)
		"rest":
			made.shrine = _named(word, SHRINES)
		"find":
			made.item = _named(word, _items)
			made.spot = _items.find(made.item) * SPOTS_EACH + randi() % SPOTS_EACH
			made.count = 5 + made.spot % 7 if made.item == "gold" else 1 + made.spot % 2
	return made


func _named(word: PackedStringArray, choices: Array) -> String:
	return word[1] if word.size() > 1 else choices.pick_random()


func _quest(plan: Dictionary) -> Dictionary:
	var quest := {"needs": [], "rivals": [], "next": "", "oath": false}.merged(plan, true)
	quest.time = int(plan.time) + randi() % 4 if "time" in plan else 0
	quest.stages = plan.stages.map(_stage)
	quest.reward = {}
	for item: String in plan.reward:
		quest.reward[item] = int(plan.reward[item])
	return quest


func _stage(text: String) -> Dictionary:
	var parts := text.split(" ")
	return {"kind": parts[0], "count": int(parts[1]), "what": parts[2]}
