"""The catalogue of faults. Each is some kinds of edit in code of one dimension, some in other files, or both."""

from collections.abc import Iterator
from dataclasses import dataclass

from playproof.judge.mutation import edits
from playproof.judge.mutation import scene_edits as scenes
from playproof.judge.mutation.documents import Document, FileKind
from playproof.judge.mutation.sites import Site
from playproof.judge.mutation.topics import Dimension
from playproof.judge.syntax import Edit


@dataclass(frozen=True)
class Fault:
    name: str
    dimension: Dimension
    description: str
    kinds: tuple[edits.Kind, ...] = ()
    file_kinds: tuple[FileKind, ...] = ()
    anywhere: bool = False
    """Whether its kinds recognise their own sites, whatever the code around them is about."""

    def looks_at(self, dimension: Dimension) -> bool:
        return bool(self.kinds) and (self.anywhere or dimension == self.dimension)

    def edits(self, site: Site) -> Iterator[Edit]:
        if self.looks_at(site.dimension):
            for kind in self.kinds:
                yield from kind(site)

    def file_edits(self, document: Document) -> Iterator[Edit]:
        for kind in self.file_kinds:
            yield from kind(document)


_SPEAKERS = "AudioStreamPlayer([23]D)?"

# fmt: off
_PARTICULAR = (
    Fault("swapped_keys", "controls", "Two keys do each other's job",
          (), (scenes.swap_actions,)),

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

    Fault("lost_group", "rules", "A thing is left out of its group, so rules about its kind pass it over",
          (), (scenes.drop_group,)),

    Fault("disconnected_signal", "state", "Something happens, and what should answer it never hears",
          (), (scenes.drop_connection,)),
    Fault("miswired_signal", "state", "Something happens, and the wrong handler answers",
          (), (scenes.rewire_connection,)),
    Fault("lost_setting", "state", "A thing loses a setting of its own, and starts with the default",
          (), (scenes.drop_export,)),
    Fault("wrong_pause_mode", "state", "Part of the game runs on during a pause, or stops with it",
          (), (scenes.unset(".*", "process_mode"),)),

    Fault("missing_enemy", "enemies", "An enemy or a hazard never appears",
          (), (scenes.drop_enemy,)),

    Fault("hidden_element", "interface", "Part of the HUD cannot be seen",
          (), (scenes.switch(scenes.READOUTS, "visible", "false", "true"),)),
    Fault("overlapping_hud", "interface", "One part of the HUD lies on another",
          (), (scenes.stack_controls,)),
    Fault("stuck_overlay", "interface", "What should be hidden is on screen",
          (), (scenes.switch(".+", "visible", "true", "true"),)),
    Fault("swapped_sprite", "interface", "A thing is drawn with another's picture",
          (), (scenes.swap_resource("texture"),)),
    Fault("wrong_caption", "interface", "A fixed caption says what another should",
          (), (scenes.swap_text,)),

    Fault("wrong_timer_mode", "audio", "A timer that should fire once repeats, or the reverse",
          (), (scenes.switch("Timer", "one_shot", "true", "false"), scenes.unset("Timer", "one_shot"))),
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
