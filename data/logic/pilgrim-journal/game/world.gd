extends Node2D
## Tells the journal the story, keeps the save files and the medals, and shows the report.

const Journal := preload("journal.gd")
const Story := preload("story.gd")
const MENU := ["save", "load", "relaunch", "new"]

var book := {}
var menu := []
var event := {}
var heard := []
var report := {}
var _medals := []
var _files := {}
var _story: Story
var _journal: Journal


func stage(scenario: Dictionary) -> void:
	_story = Story.new(scenario)
	book = _story.book
	_launch()


func _physics_process(_delta: float) -> void:
	if not _story:
		return
	menu = []
	heard = []
	var word := _story.next_word()
	if word[0] in MENU:
		_use_menu(word[0], word[1] if word.size() > 1 else ["a", "b"].pick_random())
		word = _story.next_word()
	event = _story.event(word) if word[0] not in MENU else {"type": "wait"}
	report = _journal.step(event.duplicate())
	queue_redraw()


func _draw() -> void:
	var lines := [str(event), "Medals: %s" % [_medals]]
	for key: String in ["shrine", "deaths", "bag"]:
		lines.append("%s: %s" % [key.capitalize(), report.get(key)])
	for id: String in report.get("quests", {}):
		lines.append("    %s %s" % [id, report.quests[id]])
	for row in lines.size():
		draw_string(ThemeDB.fallback_font, Vector2(20, 30 + 24 * row), lines[row])


func _launch() -> void:
	_journal = Journal.new()
	_journal.completed.connect(_on_completed)
	_journal.medal_won.connect(_on_medal_won)
	_journal.begin(book.duplicate(true), _medals.duplicate())


func _use_menu(action: String, file: String) -> void:
	if action == "save":
		_files[file] = JSON.stringify(_journal.save())
	elif action == "new":
		_journal.begin(book.duplicate(true), _medals.duplicate())
	elif file in _files:
		if action == "relaunch":
			_launch()
		_journal.load_game(JSON.parse_string(_files[file]))
	else:
		return
	menu = [action, file]


func _on_completed(id: String) -> void:
	heard.append(["completed", id])
	_files["auto"] = JSON.stringify(_journal.save())


func _on_medal_won(id: String) -> void:
	heard.append(["medal_won", id])
	_medals.append(id)
