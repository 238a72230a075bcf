package main

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

func (g *game) inspect(r engine.Ref) engine.Object { return engine.Inspect(g.s, g.db, r) }

// stack lists the stack, top first.
func (g *game) stack() []engine.Ref {
	stack := slices.Clone(g.s.Zone(def.Stack, 0))
	slices.Reverse(stack)
	return stack
}

// named reports whether an object goes by a name or an alias.
func (g *game) named(o *engine.Object, name string) bool {
	if rest, ok := strings.CutSuffix(name, "[no copy]"); ok {
		return g.named(o, rest) && !engine.IsCopy(g.s, g.db, o.Ref)
	}
	if rest, ok := strings.CutSuffix(name, "[only copy]"); ok {
		return g.named(o, rest) && engine.IsCopy(g.s, g.db, o.Ref)
	}
	own, inPlay := o.Name, o.Zone == def.Battlefield || o.Zone == def.Stack
	switch {
	case strings.HasPrefix(name, "@"):
		return o.Identity == g.aliases[name]
	case strings.HasPrefix(name, "[face_down"): // XMage compares only the name, which a copy of such an object lacks too
		return o.FaceDown || own == ""
	case name == "[fully_locked_room]":
		return own == "" && !o.FaceDown
	case o.Kind == engine.KindEmblem && strings.HasPrefix(name, "Emblem"):
		return strings.Contains(own, strings.TrimSpace(strings.TrimPrefix(name, "Emblem")))
	case own == "" && !inPlay:
		own = g.db.Name(o.Card)
	}
	own, name = text.Fold(own), text.Fold(name)
	return own == name || own+" token" == name && g.db.ByID[o.Face].Kind == engine.KindToken ||
		o.Zone != def.Battlefield && slices.Contains(strings.Split(own, " // "), name)
}

// means reports whether an answer stands for an object or a player.
func (g *game) means(answer string, r engine.Ref) bool {
	if p, ok := r.Player(); ok {
		return strings.TrimPrefix(strings.TrimPrefix(answer, "targetPlayer="), "Player") == g.seatNames()[p]
	}
	o := g.inspect(r)
	switch {
	case o.Zone == def.Stack && !o.Gone && g.onStackAs(answer, r):
		return true
	case o.Kind == engine.KindAbility:
		return false
	case o.Zone.Holds() == def.Cards && slices.ContainsFunc(g.db.Faces(o.Card), func(f engine.FaceID) bool { return text.Fold(g.db.Name(f)) == text.Fold(answer) }):
		return true
	}
	return g.named(&o, answer) || o.Name != "" && slices.Contains(strings.Split(o.Name, " // "), answer)
}

// onStackAs reports whether the text of a spell or ability on the stack starts with these words.
func (g *game) onStackAs(words string, r engine.Ref) bool {
	o := g.inspect(r)
	if o.Kind != engine.KindAbility {
		if o.FaceDown {
			o.Name = g.db.Name(o.Card)
		}
		return startsWith("Cast "+o.Name, words) || o.Name != "" && startsWith(o.Name, words)
	}
	words = strings.TrimPrefix(strings.TrimPrefix(words, "stack ability"), " (")
	return words == "" || g.describes(words, engine.AbilityOf(g.s, g.db, engine.Option{Kind: engine.OptObject, Object: r}))
}

func startsWith(whole, start string) bool {
	return strings.HasPrefix(text.Fold(whole), text.Fold(start))
}

// objects lists what a player has in a zone under a name: what they control on the battlefield, and elsewhere what they own.
// With no player it is anybody's, and with no name everything.
func (g *game) objects(zone def.Zone, player, name string) (list []engine.Object) {
	for seat := range engine.Player(g.Players) {
		if seat > 0 && !zone.PerPlayer() {
			break
		}
		for _, r := range g.s.Zone(zone, seat) {
			o := g.inspect(r)
			holder := o.Owner
			if zone == def.Battlefield {
				holder = o.Controller
			}
			if (player == "" || holder == g.seat(player)) && (name == "" || g.named(&o, name)) {
				list = append(list, o)
			}
		}
	}
	return list
}
