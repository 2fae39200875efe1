class_name Tone
extends AudioStreamPlayer
## A sound effect that synthesises itself when it is first needed: a fading glide between pitches.

const RATE := 8000
const LOUDNESS := 60.0

@export var from_hertz := 440.0
@export var to_hertz := 440.0
@export var seconds := 0.08
## How much a clashing overtone bends the wave: 0 is pure, 1 a bell, and 8 a rasp.
@export var clangour := 0.0


func sound() -> void:
	if stream == null:
		stream = _synthesise()
	play()


func _synthesise() -> AudioStreamWAV:
	var samples := PackedByteArray()
	samples.resize(int(seconds * RATE))
	var angle := 0.0
	for index in samples.size():
		var share := float(index) / samples.size()
		angle += TAU * lerpf(from_hertz, to_hertz, share) / RATE
		samples.encode_s8(
			index, int(sin(angle + clangour * sin(angle * 1.41)) * LOUDNESS * (1.0 - share))
		)
	var wave := AudioStreamWAV.new()
	wave.mix_rate = RATE
	wave.data = samples
	return wave
