package compile

import "github.com/manaproof/manaproof/engine/def"

// CommonCounters is the kinds of counter that every pool knows by name.
const CommonCounters = "age charge corpse defense experience fade level lore oil quest rad shield storage stun ticket time"

// inherent is what the rules attach to a designation.
type inherent struct {
	Abilities []Held // of a player
	Gain      *Node  // the change that gives a permanent its own
}

// addRules compiles def.Rules. What those make belongs to no card, so it is not listed among the pool's tokens and emblems.
func (c *compiler) addRules() {
	for kind := range def.DesignationLimit {
		into := &c.db.Builtin.Designated[kind]
		if rules := def.Rules[kind.String()]; rules != nil && kind.Spec().On == def.Permanents {
			into.Gain = c.compile(def.New(def.OpGain, listNode(rules.Body()...)))
		} else {
			into.Abilities = c.rulesNamed(kind.String())
		}
	}
	for i, d := range def.Dungeons {
		c.db.Builtin.Dungeons = append(c.db.Builtin.Dungeons, c.extra(KindEmblem, &def.Face{Name: d.Name}, roomAbilities(i)))
	}
	c.db.Builtin.Radiation, c.db.made = c.rulesNamed("rad"), nil
}

func (c *compiler) rulesNamed(name string) []Held {
	rules := def.Rules[name]
	if rules == nil {
		return nil
	}
	return c.db.ByID[c.extra(KindEmblem, &def.Face{Name: rules.Words}, listNode(rules.Body()...))].Abilities
}

// roomAbilities is the triggered ability of each room of a dungeon (CR 309.4c).
func roomAbilities(dungeon int) *def.Node {
	abilities := listNode()
	for i, room := range def.Rooms {
		if i > 0 && room.Dungeon == dungeon {
			marked := def.New(def.OpBecomesDesignated, def.New(def.OpYou), &def.Node{Op: def.OpDesignation, N: int32(def.Room)})
			here := def.New(def.OpEqual, def.New(def.OpThatMuch), number(int32(i)))
			abilities.Args = append(abilities.Args, def.New(def.OpTriggered, marked).With(def.RoleSecond, here).With(def.RoleBody, listNode(room.Effect()...)))
		}
	}
	return abilities
}
