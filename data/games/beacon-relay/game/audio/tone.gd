class_name Tone
extends AudioStreamPlayer
## One sound effect: a fading sweep between two pitches, synthesised when it is first needed.

enum Wave { SINE, SQUARE, SAW }

const MIX_RATE := 8000
const PEAK := 100.0

@export var wave := Wave.SINE
@export var start_hz := 440.0
@export var end_hz := 440.0
@export var seconds := 0.1


func sound() -> void:
	if stream == null:
		stream = _synthesise()
	play()


func _synthesise() -> AudioStreamWAV:
	var samples := PackedByteArray()
	samples.resize(int(seconds * MIX_RATE))
	var phase := 0.0
	for index in samples.size():
		var progress := float(index) / samples.size()
		phase = fmod(phase + lerpf(start_hz, end_hz, progress) / MIX_RATE, 1.0)
		samples.encode_s8(index, int(_height_at(phase) * (1.0 - progress) * PEAK))
	var wav := AudioStreamWAV.new()
	wav.format = AudioStreamWAV.FORMAT_8_BITS
	wav.mix_rate = MIX_RATE
	wav.data = samples
	return wav


func _height_at(phase: float) -> float:
	match wave:
		Wave.SQUARE:
			return 0.5 if phase < 0.5 else -0.5
		Wave.SAW:
			return phase - 0.5
		_:
			return sin(TAU * phase)
