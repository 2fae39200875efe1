extends Node
## Plays the sound effects, which are its children, by name.

var muted := false


func play(effect: String) -> void:
	if not muted:
		var tone: Tone = get_node(effect)
		tone.sound()
