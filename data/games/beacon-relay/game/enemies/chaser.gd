extends Enemy
## Sleeps until the courier comes near, hunts as far as its leash allows, and then goes home.

enum Mood { ASLEEP, HUNTING, RESTING, RETURNING }

@export var hunt_speed := 4.0
@export var return_speed := 3.0
@export var notice_range := 5.0
## A burning cell gives the courier away from further off.
@export var laden_notice_range := 8.0
@export var leash := 7.0
@export var rest_ticks := 75

var kind := "chaser"

var _mood := Mood.ASLEEP
var _rest_left := 0

@onready var _growl: Tone = $Growl


func _act(delta: float) -> void:
	match _mood:
		Mood.ASLEEP:
			if _notices_player():
				_mood = Mood.HUNTING
				_growl.sound()
		Mood.HUNTING:
			glide_to(player.global_position, hunt_speed, delta)
			if flat_offset_to(home).length() >= leash:
				_mood = Mood.RETURNING
		Mood.RESTING:
			_rest_left -= 1
			if _rest_left <= 0:
				_mood = Mood.HUNTING
		Mood.RETURNING:
			if glide_to(home, return_speed, delta):
				_mood = Mood.ASLEEP


func _notices_player() -> bool:
	var limit := laden_notice_range if player.is_laden else notice_range
	return global_position.distance_to(player.global_position) < limit


func _on_hurtbox_struck() -> void:
	if _mood == Mood.HUNTING:
		_mood = Mood.RESTING
		_rest_left = rest_ticks
