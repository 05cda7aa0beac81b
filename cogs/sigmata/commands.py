"""SIGMATA's slash commands. Their options are declared on the actions."""

from discord import app_commands

from bot.interactions.slash import slash
from rules.sigmata.block_wars.airstrikes_and_offensives import Airstrike, Offensive
from rules.sigmata.block_wars.block_builder import BuildCity, Hold, PutAway
from rules.sigmata.block_wars.resistance_moves import VoteOnMove
from rules.sigmata.characters.affinity import REVOKING_COST, DeclareAffinity, RevokeAffinity
from rules.sigmata.characters.sharing_fatigue import SHARE_COST, SHARE_RELIEF, ShareFatigue
from rules.sigmata.combat.adding_threats import AddOpposition, AddThreat
from rules.sigmata.combat.capturing_ordnance import Capture, Give, Grant, SetMask
from rules.sigmata.combat.directing_threats import Aim, MoveThreat, RemoveThreat
from rules.sigmata.combat.reinforcements import Reinforce, Tap
from rules.sigmata.combat.ultimates import SKIPPING_COST, Blame, Charge, Unleash
from rules.sigmata.downtime.declaring import EndDowntime, StartDowntime
from rules.sigmata.downtime.stoking import StokeRelationship, Wrap
from rules.sigmata.forecast.trials import RunForecast
from rules.sigmata.intrigue.adding_agendas import AddAgenda
from rules.sigmata.relationships.choosing import SetRelationship
from rules.sigmata.relationships.invoking import Invoke
from rules.sigmata.relationships.triggers import TRIGGERS
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.drafts import Discard, DraftCombat, DraftEvasion, DraftIntrigue, Reuse, Save
from rules.sigmata.scenes.editing import SetGas
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.rounds import NextRound
from rules.sigmata.scenes.starting import Start
from rules.sigmata.scenes.ten_danger_and_reboots import AcceptOutcome, Reboot, RuleOnFate
from rules.sigmata.scenes.withdrawal import Withdraw
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.signal.surges import GiveArrow
from rules.sigmata.turns.hits import SpendHits
from rules.sigmata.turns.tactic_names import APPROACH, PURPOSE, SCENE, TACTICS
from rules.sigmata.turns.turn import Roll
from rules.sigmata.war.faction_waves import CallWave
from rules.sigmata.war.missions import EndMission, StartMission
from rules.sigmata.war.ordnance_points import Buy

roll = app_commands.Group(name="roll", description="Take your turn by rolling a tactic")
for _tactic in TACTICS:
    slash(roll, _tactic, Roll, f"{SCENE[_tactic].title()}: {PURPOSE[APPROACH[_tactic]]}", tactic=_tactic)

invoke = app_commands.Group(name="invoke", description="Take your turn with a triggered relationship: 5 successes")
for _bond, _when in TRIGGERS.items():
    slash(invoke, _bond, Invoke, f"When {_when}", bond=_bond)

hits = slash(None, "hits", SpendHits, "Spend hits that you have left over")
reboot = slash(None, "reboot", Reboot, "Receivers: clear your danger when it is 10 or more")
share = slash(
    None,
    "share",
    ShareFatigue,
    f"With the blade or training: take {SHARE_COST} fatigue to lift {SHARE_RELIEF} from an ally",
)
tap = slash(None, "tap", Tap, "Call on a reinforcement. It does not use your turn")
wave = slash(None, "wave", CallWave, "Call in a faction's wave. It does not use your turn")

scene = app_commands.Group(name="scene", description="Set up and run scenes")
slash(scene, "combat", DraftCombat, "GM: draft a fight")
slash(scene, "evasion", DraftEvasion, "GM: draft a break-in, an escape or a chase")
slash(scene, "intrigue", DraftIntrigue, "GM: draft a negotiation, an argument or an inquiry")
slash(scene, "threat", AddThreat, "GM: add threats to a fight")
slash(scene, "opposition", AddOpposition, "GM: add a ready-made squad to a fight")
slash(scene, "move", MoveThreat, "GM: move infantry into cover, or out of it")
slash(scene, "remove", RemoveThreat, "GM: have a threat leave, or a Jammer retreat")
slash(scene, "reinforce", Reinforce, "GM: add a reinforcement for the players to tap")
slash(scene, "agenda", AddAgenda, "GM: add an agenda to an intrigue")
slash(scene, "aim", Aim, "GM: choose whom a threat attacks from now on, and how")
slash(scene, "cast", SetCast, "GM: add a character to the scene, or bench one")
slash(scene, "discard", Discard, "GM: throw a draft away")
slash(scene, "save", Save, "GM: keep a draft, so that it can be started again and again")
slash(scene, "reuse", Reuse, "GM: draft a scene that has been played, as it was when it started")
slash(scene, "forecast", RunForecast, "GM: play a draft a few hundred times, and see how it tends to go")
slash(scene, "start", Start, "GM: begin the draft here, and run the GM's phase of round 1")
slash(scene, "round", NextRound, "GM: run the GM's phase of the next round")
slash(scene, "accept", AcceptOutcome, "Accept the outcome of ending a round at 10 danger or more")
slash(scene, "fate", RuleOnFate, "GM: say whether a character who went down is out of the campaign")
slash(scene, "withdraw", Withdraw, "Vote to flee the scene and give up the mission. A GM decides outright")
slash(scene, "end", EndScene, "GM: stop the scene now")

signal = app_commands.Group(name="signal", description="The Signal")
slash(signal, "ignite", Ignite, "Clear the Receivers' danger and bring subroutines online, once in a scene")
slash(signal, "surge", GiveArrow, "Give a surge's Ultimate arrow to the Receiver whom the team has chosen")

ordnance = app_commands.Group(name="ordnance", description="Special weapons")
slash(ordnance, "grant", Grant, "GM: give a character one piece of ordnance to keep")
slash(ordnance, "buy", Buy, "Propose spending the party's ordnance points. A GM decides outright")
slash(ordnance, "capture", Capture, "Take a neutralized threat's ordnance, for the rest of the mission")
slash(ordnance, "give", Give, "Hand ordnance to an ally")
slash(ordnance, "gas", SetGas, "GM: clear the tear gas from a fight, or release some")
slash(ordnance, "mask", SetMask, "GM: give a character a gas mask")

ultimate = app_commands.Group(name="ultimate", description="A Receiver's Ultimate")
slash(
    ultimate,
    "charge",
    Charge,
    f"Gain an arrow: spend a triggered relationship, or skip your turn for {SKIPPING_COST} fatigue",
)
slash(ultimate, "unleash", Unleash, "With three arrows, take your turn with 5d10 for 2 hits a success")
slash(ultimate, "collateral", Blame, "GM: say which pillar an irresponsible Ultimate costs")

relationship = app_commands.Group(name="relationship", description="What the others are to your character")
slash(relationship, "set", SetRelationship, "Say what another character is to yours")

downtime = app_commands.Group(name="downtime", description="Between missions")
slash(downtime, "start", StartDowntime, "GM: declare downtime. It ends a mission that has no stake")
slash(downtime, "stoke", StokeRelationship, "Ask someone in private for a scene that renews your relationship")
slash(downtime, "wrap", Wrap, "End a conversation that you are in")
slash(downtime, "end", EndDowntime, "GM: end downtime, and wrap up any open conversations")

affinity = app_commands.Group(name="affinity", description="Your secret loyalty to a faction")
slash(affinity, "declare", DeclareAffinity, "Favour a faction. Only you and the GMs will know")
slash(affinity, "revoke", RevokeAffinity, f"Give up your affinity, for {REVOKING_COST} UPs")

mission = app_commands.Group(name="mission", description="A run of scenes with something at stake")
slash(mission, "start", StartMission, "GM: begin a mission")
slash(mission, "end", EndMission, "GM: end the mission, settle its stake and pay UPs")

blockwars = app_commands.Group(name="blockwars", description="The fight for a city, node by node")
slash(blockwars, "start", BuildCity, "GM: draw up the map")
slash(blockwars, "airstrike", Airstrike, "GM: the Regime bombs the city")
slash(blockwars, "offensive", Offensive, "GM: the Regime attacks a node")
slash(blockwars, "move", VoteOnMove, "Vote for the node that the Resistance goes for next. A GM decides outright")
slash(blockwars, "hold", Hold, "GM: mark a node as the Resistance's or the Regime's")
slash(blockwars, "end", PutAway, "GM: put the map away, and go back to the War Room")

STANDALONE = (hits, reboot, share, tap, wave)
GROUPS = (roll, invoke, scene, signal, ordnance, ultimate, relationship, downtime, affinity, mission, blockwars)
