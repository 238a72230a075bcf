package mtgr

import (
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A role is a field of a journal's entry.
type role uint8

const (
	none role = iota
	player
	object
	source
)

// A verb words one kind of entry. A source that is neither its subject nor its object is written after "by".
type verb struct {
	subject role
	word    string
	object  role
}

const (
	arrives    = "arrives"
	draws      = "draws"
	leavesGame = "leaves-game"
	keeps      = "keeps"
	sideboard  = "sideboard"
	combat     = "combat"
)

// verbs lacks the kinds that a heading, a header or another entry already tells.
var verbs = [engine.EventKindLimit]verb{
	engine.EvMove: {object, "moves", none}, engine.EvEnter: {object, "enters", none}, engine.EvDraw: {player, draws, object},
	engine.EvDamage: {source, "damages", object}, engine.EvGainLife: {player, "gains-life", none}, engine.EvLoseLife: {player, "loses-life", none},
	engine.EvTap: {object, "taps", none}, engine.EvUntap: {object, "untaps", none},
	engine.EvPutCounters: {object, "gets-counters", none}, engine.EvRemoveCounters: {object, "loses-counters", none},
	engine.EvAttach: {source, "attaches-to", object}, engine.EvUnattach: {object, "falls-off", none},
	engine.EvDesignate: {object, "gets-designation", none}, engine.EvUndesignate: {object, "loses-designation", none}, engine.EvPerform: {player, "performs", object},
	engine.EvCreateTokens: {player, "creates", none}, engine.EvRegenerate: {object, "regenerates", none},
	engine.EvPlayLand: {player, "plays", object}, engine.EvCast: {player, "casts", object}, engine.EvActivate: {player, "activates", object},
	engine.EvResolve: {object, "resolves", none}, engine.EvRemoved: {object, "does-nothing", none},
	engine.EvCrew: {source, "crews", object}, engine.EvSaddle: {source, "saddles", object},
	engine.EvAttack: {object, "attacks", source}, engine.EvBlocks: {object, "blocks", source}, engine.EvBecomeBlocked: {object, "is-blocked", none},
	engine.EvBand: {player, "bands", none}, engine.EvLeaveCombat: {object, "leaves-combat", none},
	engine.EvLoseGame: {player, "loses", none}, engine.EvWinGame: {player, "wins", none},
	engine.EvTriggered: {source, "triggers", none}, engine.EvTriggerStacked: {player, "stacks", source},
	engine.EvAddMana: {player, "adds-mana", none}, engine.EvSpendMana: {player, "pays-for", source}, engine.EvLoseMana: {player, "loses-mana", none},
	engine.EvReplaced: {source, "replaces-for", object}, engine.EvPrevented: {source, "protects", object},
	engine.EvEffectStarts: {source, "starts-effect", object}, engine.EvEffectEnds: {source, "ends-effect", object},
	engine.EvControlChange: {player, "gains-control-of", object}, engine.EvCopy: {object, "copies", source}, engine.EvRetarget: {object, "retargets", none},
	engine.EvReveal: {player, "reveals", none}, engine.EvLook: {player, "looks", none}, engine.EvArrange: {player, "arranges", none},
	engine.EvShuffle: {player, "shuffles", none}, engine.EvChoose: {player, "chooses", none}, engine.EvTurnFaceUp: {object, "turns-face-up", none},
	engine.EvTransform: {object, "transforms", none}, engine.EvExtraSteps: {source, "adds-steps", none},
	engine.EvFlip: {object, "flips", none}, engine.EvDaytime: {player, "sees-it-become", none}, engine.EvProtect: {player, "becomes-protector-of", object},
	engine.EvPhaseOut: {object, "phases-out", none}, engine.EvPhaseIn: {object, "phases-in", none},
	engine.EvMutate: {source, "merges-with", object},
	engine.EvEmblem: {player, "gets-emblem", object}, engine.EvCease: {object, "ceases", none}, engine.EvDrawFails: {player, "fails-to-draw", none},
	engine.EvExtraTurn: {player, "gets-extra-turn", none}, engine.EvEndTurn: {source, "ends-turn", none}, engine.EvMulligan: {player, "mulligans", none},
	engine.EvSpecialAction: {player, "takes-special-action", source}, engine.EvReversed: {player, "takes-back", object},
}

func verbWords() []string {
	words := []string{arrives, keeps, leavesGame}
	for _, v := range verbs {
		if v.word != "" {
			words = append(words, v.word)
		}
	}
	return words
}

func causeWords() []string {
	words := []string{combat}
	for c := engine.ByInstruction; c <= engine.ByLeaving; c++ {
		words = append(words, c.String())
	}
	return words
}

// Tell fills in a game's Choice, Cards and Steps from its journal, of which it uses only what the perspective player may know.
func (g *Game) Tell(db *engine.DB, entries []engine.Entry) {
	t := teller{Game: g, db: db, ids: map[sighting]Ref{}}
	g.Choice, g.Cards, g.Steps = NoChoice, nil, nil
	for _, e := range entries {
		t.tell(e.For(g.Perspective))
	}
}

type teller struct {
	*Game
	db     *engine.DB
	ids    map[sighting]Ref
	active engine.Player
	begun  bool // a step has begun since the last event
}

type sighting struct {
	id   engine.ViewID
	name string
}

func (t *teller) tell(e engine.Entry) {
	v := verbs[e.Kind]
	var event Event
	switch {
	case e.Kind == engine.EvTurnBegins || e.Kind == engine.EvStepBegins:
		t.active, t.begun = e.Player, true
		return
	case e.Kind == engine.EvChoose && e.Turn == 0 && t.Choice == NoChoice && len(e.Others) == 1:
		if t.Choice = Draw; e.Others[0].Player == t.Chooser {
			t.Choice = Play
		} else if t.multiplayer() {
			t.Choice = Choice(Won(e.Others[0].Player))
		}
		return
	case v.word == "", e.Kind == engine.EvLoseGame && !t.multiplayer() && t.Reason.ending().rule == "":
		return // the engine hears of an ending from outside the rules as a concession
	case e.Kind == engine.EvMulligan:
		if e.Word == engine.OptKeep.String() {
			v.word = keeps
		}
		e.Word = ""
	case e.Kind == engine.EvMove && e.From == def.Sideboard:
		v.word, event.Outside, event.To, event.Cause = arrives, sideboard, e.To, e.Cause.String()
	case e.Kind == engine.EvMove && e.To == def.Nowhere:
		v.word, event.From = leavesGame, e.From
	case e.Kind == engine.EvMove:
		event.From, event.To, event.Cause = e.From, e.To, e.Cause.String()
	case e.Kind == engine.EvLoseLife:
		event.Cause = e.Cause.String()
	case e.Kind == engine.EvDamage && e.Combat:
		event.Cause = combat
	case e.Kind == engine.EvReplaced && e.Object.Kind == engine.KindNone:
		v.object = player
	}
	if (v.word == draws || v.word == arrives) && e.Object.Name != "" {
		e.Object.Name = t.db.Name(t.db.CardOf(e.Object.Face)) // as the list has it
	}
	event.Subject, event.Verb, event.Object = t.playing(v.subject, &e), v.word, t.playing(v.object, &e)
	if v.subject != source && v.object != source {
		event.By = t.ref(e.Source)
	}
	for _, m := range e.Others {
		event.With = append(event.With, t.ref(m))
	}
	if event.Note = e.Word; e.Kind != engine.EvMove && e.Kind != engine.EvDraw {
		event.Amount = e.Amount
	}
	if len(t.Steps) == 0 || t.begun {
		step := Step{Turn: e.Turn}
		if e.Turn > 0 {
			step.Active, step.Step = t.active, e.Step
		}
		t.Steps, t.begun = append(t.Steps, step), false
	}
	last := &t.Steps[len(t.Steps)-1]
	last.Events = append(last.Events, event)
}

func (t *teller) playing(r role, e *engine.Entry) Ref {
	switch {
	case r == player && int(e.Player) < len(t.Players):
		return PlayerRef(e.Player)
	case r == object:
		return t.ref(e.Object)
	case r == source:
		return t.ref(e.Source)
	}
	return Nothing
}

func (t *teller) ref(m engine.Mention) Ref {
	switch {
	case m.Kind == engine.KindNone:
		return Nothing
	case m.Kind == engine.KindPlayer:
		return PlayerRef(m.Player)
	case m.Name == "":
		return Hidden
	}
	seen := sighting{m.ID, m.Name}
	if t.ids[seen] == Nothing {
		t.Cards = append(t.Cards, Instance{Kind: m.Kind, Player: m.Player, Name: m.Name})
		t.ids[seen] = Ref(len(t.Cards))
	}
	return t.ids[seen]
}
