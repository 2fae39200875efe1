extends Node2D

var coins := 0
var logs := 0
var ticks := 0
var paused := false
var paid := false

@onready var barge: Node2D = $Barge


func _physics_process(_delta: float) -> void:
	show_hud()
	if paused:
		return
	move_barge(Input.get_axis("ui_left", "ui_right"))
	collect_fare()
	spawn_hazard()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		paused = not paused


func move_barge(throttle: float) -> void:
	var speed := 2 * throttle
	barge.position.x = minf(barge.position.x + speed, 40)


func collect_fare() -> void:
	if barge.position.x >= 40 and not paid:
		coins += 5
		paid = true


func spawn_hazard() -> void:
	ticks += 1
	if ticks % 10 == 0:
		logs += 1


func show_hud() -> void:
	$Hud.text = "Coins: %d" % coins
