"""The catalogue of faults. Each is some kinds of edit in code of one dimension, some in other files, or both."""

from collections.abc import Iterator
from dataclasses import dataclass

from playproof.judge.mutation import edits
from playproof.judge.mutation import narrow_edits as narrow
from playproof.judge.mutation import page_edits as pages
from playproof.judge.mutation import scene_edits as scenes
from playproof.judge.mutation.documents import Document, FileKind
from playproof.judge.mutation.sites import Site
from playproof.judge.mutation.topics import DIMENSIONS, Dimension
from playproof.judge.syntax import Edit


@dataclass(frozen=True)
class Fault:
    name: str
    dimension: Dimension
    description: str
    kinds: tuple[edits.Kind, ...] = ()
    file_kinds: tuple[FileKind, ...] = ()
    also: tuple[Dimension, ...] = ()
    """Other dimensions whose code it looks at, since its kinds recognise their own sites."""

    def looks_at(self, dimension: Dimension) -> bool:
        return bool(self.kinds) and dimension in (self.dimension, *self.also)

    def edits(self, site: Site) -> Iterator[Edit]:
        if self.looks_at(site.dimension):
            for kind in self.kinds:
                yield from kind(site)

    def file_edits(self, document: Document) -> Iterator[Edit]:
        for kind in self.file_kinds:
            yield from kind(document)


_PLAY: tuple[Dimension, ...] = ("physics", "rules", "state", "enemies")
_SPEAKERS = "AudioStreamPlayer([23]D)?"

# fmt: off
_PARTICULAR = (
    Fault("swapped_keys", "controls", "Two keys do each other's job",
          (narrow.swap_bindings,), (scenes.swap_actions,), DIMENSIONS),
    Fault("stuck_key", "controls", "A key stays held after it is let go",
          (narrow.in_function("(on)?key ?up|key released", edits.drop_assignment, edits.drop_call),
           narrow.on_line(r"""\(["']keyup["']""", edits.drop_call)), (), DIMENSIONS),
    Fault("acts_on_release", "controls", "A key acts when it is let go, not when it is pressed",
          (narrow.swap_string(keydown="keyup", mousedown="mouseup", pointerdown="pointerup"),
           narrow.rename_call("is_action_just_pressed", "is_action_just_released"),
           narrow.rename_call("is_action_pressed", "is_action_released", after=b"event.")), (), DIMENSIONS),
    Fault("auto_repeat", "controls", "What one press should do once happens for as long as the key is held",
          (narrow.rename_call("is_action_just_pressed", "is_action_pressed"),), (), DIMENSIONS),
    Fault("hold_ignored", "controls", "A held key acts for one frame only",
          (narrow.rename_call("is_action_pressed", "is_action_just_pressed", after=b"Input."),), (), DIMENSIONS),
    Fault("dead_button", "controls", "A button on screen cannot be clicked",
          (), (pages.disable_button, scenes.switch(scenes.BUTTONS, "disabled", "true", "false"))),
    Fault("miswired_button", "controls", "A button on screen does another's job",
          (), (pages.rewire_button,)),

    Fault("wrong_collision_layer", "physics", "A body is on the wrong layer, so others pass through it",
          (), (scenes.change_layers("collision_layer", scenes.SOLIDS),)),
    Fault("wrong_collision_mask", "physics", "A body or a sensor looks at the wrong layers",
          (), (scenes.change_layers("collision_mask", scenes.SENSORS),)),
    Fault("disabled_collider", "physics", "A shape or a ray is switched off",
          (), (scenes.switch("Collision(Shape|Polygon)[23]D", "disabled", "true", "false"),
               scenes.switch("(Ray|Shape)Cast[23]D", "enabled", "false", "true"))),
    Fault("wrong_hitbox", "physics", "A collision shape is not the size of what is drawn",
          (), (scenes.retune(r"\w+Shape[23]D", radius=None, height=None, size=None),)),
    Fault("misplaced_object", "physics", "A body or a marker stands in the wrong place",
          (), (scenes.move_node,)),
    Fault("swapped_coordinates", "physics", "A place or a direction has x and y exchanged",
          (narrow.swap_coordinates,), (), _PLAY),
    Fault("unscaled_time", "physics", "A rate for each second is applied in each frame",
          (narrow.drop_time_step,), (), _PLAY),
    Fault("wrong_rounding", "physics", "A position snaps to the wrong tile or pixel",
          (narrow.rename_call(r"((?:Math\.)?)(?:floor|round)([fi]?)", r"\1ceil\2"),
           narrow.rename_call(r"((?:Math\.)?)ceil([fi]?)", r"\1floor\2"))),
    Fault("one_sided_test", "physics", "A distance or a speed counts in one direction only",
          (narrow.drop_abs,), (), _PLAY),
    Fault("wrong_heading", "physics", "What is aimed, thrown or swung goes off at another angle",
          (narrow.rename_call(r"((?:Math\.)?)sin", r"\1cos"), narrow.rename_call(r"((?:Math\.)?)cos", r"\1sin")),
          (), _PLAY),

    Fault("cost_not_paid", "rules", "Using something does not use it up",
          (narrow.on_line(r"-=|--", edits.drop_update),)),
    Fault("overwritten_total", "rules", "A gain replaces the total, where it should add to it",
          (narrow.overwrite,)),
    Fault("wrong_counter", "rules", "A gain or a loss goes to another count",
          (narrow.swap_counter,)),
    Fault("borrowed_constant", "rules", "A rule uses another rule's number",
          (narrow.swap_constant,)),
    Fault("inverted_limit", "rules", "A cap acts as a floor, or a floor as a cap",
          (narrow.rename_call(r"((?:Math\.)?)min([fi]?)", r"\1max\2"),
           narrow.rename_call(r"((?:Math\.)?)max([fi]?)", r"\1min\2"))),
    Fault("any_for_all", "rules", "One condition is enough where all are needed, or the reverse",
          (narrow.swap_connective, narrow.rename_call(r"(.+\.)every", r"\1some"),
           narrow.rename_call(r"(.+\.)some", r"\1every"))),
    Fault("not_removed", "rules", "What is collected, spent or destroyed stays in play",
          (narrow.on_line(r"(?<!classList\.)\b(queue_free|splice|erase|destroy|kill|remove(?!Event)\w*)\(",
                          edits.drop_call),), (), ("physics", "enemies")),
    Fault("skipped_item", "rules", "The first row, column or item is passed over",
          (narrow.skip_first,), (), _PLAY),
    Fault("lost_group", "rules", "A thing is left out of its group, so rules about its kind pass it over",
          (), (scenes.drop_group,)),

    Fault("state_not_reset", "state", "A value carries over into a new life, level or run",
          (narrow.in_function("reset|restart|respawn|(new|start|begin|load) (game|run|level|floor|round)",
                              edits.drop_assignment),), (), DIMENSIONS),
    Fault("progress_not_saved", "state", "A record or a setting is gone on the next visit",
          (narrow.on_line(r"(?i)\b(setItem|store_(var|string)|save_?(best|high|score|game|state|progress)\w*)\(",
                          edits.drop_call),), (), DIMENSIONS),
    Fault("wrong_mode", "state", "The game or a character goes into another state than it should",
          (narrow.swap_mode,), (), DIMENSIONS),
    Fault("steps_out_of_order", "state", "Two steps happen in the wrong order, so one works on stale state",
          (narrow.swap_steps,)),
    Fault("missed_exit", "state", "After one outcome, what belongs to the next happens too",
          (narrow.drop_exit,), (), (*_PLAY, "controls")),
    Fault("disconnected_signal", "state", "Something happens, and what should answer it never hears",
          (narrow.drop_signal,), (scenes.drop_connection,), DIMENSIONS),
    Fault("miswired_signal", "state", "Something happens, and the wrong handler answers",
          (), (scenes.rewire_connection,)),
    Fault("lost_setting", "state", "A thing loses a setting of its own, and starts with the default",
          (), (scenes.drop_export,)),
    Fault("wrong_pause_mode", "state", "Part of the game runs on during a pause, or stops with it",
          (), (scenes.unset(".*", "process_mode"),)),

    Fault("missing_enemy", "enemies", "An enemy or a hazard never appears",
          (narrow.on_line(r"\b(spawn\w*|add(_child|New\w*)?|push|append)\(", edits.drop_call),), (scenes.drop_enemy,)),
    Fault("harmless_enemy", "enemies", "An enemy's attack lands and does no harm",
          (narrow.in_enemy_code(narrow.on_line(r"(?i)(damage|hurt|harm|wound)_?(hero|player)?\(", edits.drop_call)),),
          (), _PLAY),
    Fault("enemy_acts_twice", "enemies", "An enemy moves, fires or strikes twice in one turn",
          (narrow.on_line(r"(?i)(move|step|update|chase|attack|shoot|fire|spawn|hurt)\w*\(", edits.repeat_call),)),
    Fault("mistaken_enemy", "enemies", "An enemy follows the rule for another kind, or for another of its states",
          (narrow.swap_compared,)),
    Fault("fixed_randomness", "enemies", "What should vary comes out the same every time",
          (narrow.fix_randomness,), (), _PLAY),

    Fault("hidden_element", "interface", "Part of the HUD cannot be seen",
          (), (pages.hide_readout, pages.restyle("opacity", r"1(\.0)?", "0"),
               scenes.switch(scenes.READOUTS, "visible", "false", "true"))),
    Fault("overlapping_hud", "interface", "One part of the HUD lies on another",
          (), (pages.lift_out_of_flow, pages.restyle("float", "left|right", None), scenes.stack_controls)),
    Fault("broken_layout", "interface", "The board or a panel falls out of its rows and columns",
          (), (pages.restyle("display", "(inline-)?(grid|flex)|inline-block", None),)),
    Fault("wrong_layering", "interface", "What belongs in front is drawn behind",
          (), (pages.restyle("z-index", r"[1-9]\d*", "0"), scenes.unset(".*", "z_index"))),
    Fault("stuck_overlay", "interface", "What should be hidden is on screen",
          (), (pages.reveal_element, pages.restyle("display", "none", "block"), pages.restyle("opacity", "0", "1"),
               pages.restyle("visibility", "hidden", "visible"), scenes.switch(".+", "visible", "true", "true"))),
    Fault("unreadable_text", "interface", "Text has the colour of what is behind it",
          (), (pages.blend_text,)),
    Fault("lost_highlight", "interface", "A warning or a special state looks like the ordinary one",
          (), (pages.drop_highlight,)),
    Fault("cropped_view", "interface", "The edge of the playing field is cut off",
          (), (pages.shrink_canvas,)),
    Fault("swapped_sprite", "interface", "A thing is drawn with another's picture",
          (narrow.swap_picture,), (pages.swap_picture, scenes.swap_resource("texture")), DIMENSIONS),
    Fault("wrong_caption", "interface", "A fixed caption says what another should",
          (), (pages.swap_caption, scenes.swap_text)),
    Fault("swapped_readouts", "interface", "Two figures are shown in each other's place",
          (), (pages.swap_readouts,)),
    Fault("wrong_value_shown", "interface", "A line of text has the right words and another figure",
          (narrow.swap_shown_value,)),

    Fault("mute_ignored", "audio", "Sound cannot be switched off",
          (narrow.on_line(r"(?i)\b(is_?)?muted?\b", edits.drop_guard),
           narrow.in_function("mute", edits.drop_assignment)), (), DIMENSIONS),
    Fault("wrong_timbre", "audio", "A tone has the right pitch and another voice",
          (narrow.swap_string(sine="square", square="sine", triangle="sawtooth", sawtooth="triangle"),)),
    Fault("wrong_timer_mode", "audio", "A timer that should fire once repeats, or the reverse",
          (narrow.rename_call(r"((?:window\.)?)setTimeout", r"\1setInterval"),
           narrow.rename_call(r"((?:window\.)?)setInterval", r"\1setTimeout")),
          (scenes.switch("Timer", "one_shot", "true", "false"), scenes.unset("Timer", "one_shot")), DIMENSIONS),
    Fault("timer_not_cancelled", "audio", "A timer still fires after its reason has passed",
          (narrow.on_line(r"\bclear(Timeout|Interval)\(|[Tt]imer\w*\.stop\(", edits.drop_call),), (), DIMENSIONS),
)

_GENERAL = (
    Fault("unbound_key", "controls", "A key does nothing",
          (edits.rebind_key,), (scenes.unbind_action,)),
    Fault("reversed_control", "controls", "A control works the wrong way round",
          (edits.flip_sign, edits.flip_arithmetic, edits.swap_choices)),
    Fault("ignored_input", "controls", "An input is read, and part of its effect is missing",
          (edits.drop_call, edits.drop_branch, edits.drop_assignment)),
    Fault("wrong_action", "controls", "An input does something else, or by another amount",
          (edits.swap_name, edits.change_number, edits.flip_flag), (scenes.retune_export("controls"),)),
    Fault("unfiltered_input", "controls", "An input is taken when it should be refused, or the reverse",
          (edits.drop_guard, edits.drop_clause, edits.invert_condition)),

    Fault("wrong_magnitude", "physics", "A speed, a force or a distance is too large or too small",
          (edits.change_number,),
          (scenes.retune_export("physics"),
           scenes.retune("RigidBody[23]D", gravity_scale="1.0", mass=None, linear_damp=None, linear_velocity=None),
           scenes.retune("PhysicsMaterial|(Ray|Shape)Cast[23]D", bounce=None, friction=None, target_position=None))),
    Fault("reversed_motion", "physics", "Something moves the wrong way, or along the wrong axis",
          (edits.flip_arithmetic, edits.flip_sign, edits.swap_axis)),
    Fault("missed_collision", "physics", "A contact goes unnoticed, or one is found where there is none",
          (edits.drop_branch, edits.drop_guard, edits.drop_clause, edits.invert_condition)),
    Fault("shifted_boundary", "physics", "An edge or a limit of movement is out of place, or gone",
          (edits.shift_boundary, edits.drop_limit)),
    Fault("lost_motion", "physics", "A force or a movement is never applied",
          (edits.drop_update, edits.drop_assignment, edits.drop_call)),

    Fault("wrong_amount", "rules", "A reward, a cost or damage has the wrong size",
          (edits.change_number, edits.flip_arithmetic), (scenes.retune_export("rules"),)),
    Fault("counted_twice", "rules", "A reward or a cost is given twice",
          (edits.repeat_update,)),
    Fault("skipped_effect", "rules", "One consequence of a rule does not happen",
          (edits.drop_update, edits.drop_call, edits.drop_assignment, edits.drop_branch)),
    Fault("inverted_rule", "rules", "A rule applies exactly when it should not",
          (edits.invert_condition, edits.flip_flag, edits.swap_choices)),
    Fault("loosened_rule", "rules", "A rule has lost one of its conditions or caps",
          (edits.drop_clause, edits.drop_guard, edits.drop_limit, edits.shift_boundary)),

    Fault("state_not_set", "state", "The game does not note that something has happened",
          (edits.drop_assignment, edits.drop_update)),
    Fault("wrong_state", "state", "A level or a run starts or goes on with a wrong value",
          (edits.flip_flag, edits.change_number, edits.swap_name, edits.swap_choices),
          (scenes.retune_export("state"),)),
    Fault("skipped_step", "state", "A step of starting, ending or changing level is left out",
          (edits.drop_call, edits.drop_branch)),
    Fault("wrong_transition", "state", "The game starts, pauses or ends at the wrong moment",
          (edits.drop_guard, edits.drop_clause, edits.invert_condition, edits.shift_boundary)),

    Fault("wrong_enemy_number", "enemies", "An enemy's speed, reach, strength or rate is wrong",
          (edits.change_number, edits.shift_boundary, edits.repeat_update), (scenes.retune_export("enemies"),)),
    Fault("idle_enemy", "enemies", "An enemy leaves out part of its behaviour",
          (edits.drop_call, edits.drop_update, edits.drop_assignment, edits.drop_branch)),
    Fault("erratic_enemy", "enemies", "An enemy does the opposite of what it should",
          (edits.invert_condition, edits.flip_arithmetic, edits.flip_sign, edits.swap_choices)),
    Fault("unchecked_enemy", "enemies", "An enemy acts when something should hold it back",
          (edits.drop_guard, edits.drop_clause, edits.flip_flag)),

    Fault("stale_display", "interface", "The screen does not follow the game",
          (edits.drop_assignment, edits.drop_call, edits.drop_branch)),
    Fault("wrong_label", "interface", "The game writes the wrong words, or writes in the wrong place",
          (edits.swap_name, edits.swap_choices)),
    Fault("wrong_figure", "interface", "A number, a bar or a position on screen is off",
          (edits.change_number, edits.flip_arithmetic, edits.swap_axis),
          (scenes.retune_export("interface"), scenes.retune("(Texture)?ProgressBar", max_value=None))),
    Fault("shown_at_wrong_time", "interface", "A message or a mark shows under the wrong condition",
          (edits.invert_condition, edits.flip_flag, edits.drop_clause, edits.shift_boundary)),

    Fault("silent_effect", "audio", "An event makes no sound",
          (edits.drop_call, edits.drop_branch),
          (scenes.unset(_SPEAKERS, "stream"), scenes.unset(_SPEAKERS, "autoplay"))),
    Fault("swapped_asset", "audio", "An event makes another's sound",
          (edits.swap_name, edits.swap_choices), (scenes.swap_resource("stream"),)),
    Fault("wrong_pitch_or_delay", "audio", "A sound has the wrong pitch, or a wait the wrong length",
          (edits.change_number,),
          (scenes.retune_export("audio"), scenes.retune("Timer", wait_time="1.0"),
           scenes.retune(_SPEAKERS, pitch_scale=None))),
    Fault("broken_timer", "audio", "A timer or a cooldown never starts, never ends or runs double",
          (edits.drop_update, edits.drop_assignment, edits.repeat_update, edits.drop_guard),
          (scenes.unset("Timer", "autostart"),)),
)
# fmt: on

FAULTS = _PARTICULAR + _GENERAL
"""In this order, since an edit that two of them give belongs to the first."""
