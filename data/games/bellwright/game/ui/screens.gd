class_name Screens
extends CanvasLayer
## The card that covers the game whenever it is not being played.

signal confirmed

const ENDINGS := {
	"bells": "The tower rings again",
	"lives": "The ringer has fallen",
	"time": "The hour has passed",
}

@onready var _heading: Label = $Heading
@onready var _detail: Label = $Detail
@onready var _button: Button = $Confirm


func show_title(best: int) -> void:
	_show("Bellwright", "Climb the tower and ring its three bells.  Best %d" % best, "Begin")


func show_pause() -> void:
	_show("Paused", "R starts again from the foot of the tower.", "Resume")


func show_cleared(score: int) -> void:
	_show("The bell rings", "Score %d" % score, "")


func show_ending(cause: String, score: int, best: int) -> void:
	_show(ENDINGS[cause], "Score %d  Best %d" % [score, best], "Climb again")


func _show(heading: String, detail: String, action: String) -> void:
	_heading.text = heading
	_detail.text = detail
	_button.text = action
	_button.visible = action != ""


func _on_confirm_pressed() -> void:
	confirmed.emit()
