package wire

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Board is a whole game with nothing hidden. A key that names a capability is read only from an adapter that has it.
type Board struct {
	Turn      int32          `json:"turn"`
	Active    string         `json:"active"`
	Step      string         `json:"step" enum:"step"`
	Daytime   string         `json:"daytime,omitzero" enum:"daytime"` // capability daytime
	Commander bool           `json:"commander,omitzero"`              // it is a Commander game; capability commanders
	Players   []Player       `json:"players"`                         // in turn order
	Objects   []Object       `json:"objects"`                         // a library top first, and every other zone oldest first
	Question  *Question      `json:"question,omitzero"`               // what the game waits for; an observed board has this or a result
	Result    *Result        `json:"result,omitzero"`
	Events    []Event        `json:"events,omitzero"`  // since the scenario began
	Aliases   map[string]int `json:"aliases,omitzero"` // the ids of those that steps have bound; capability aliases
}

// Player is one seat.
type Player struct {
	Name         string           `json:"name"`
	Life         *int32           `json:"life"`
	Lost         string           `json:"lost,omitzero" enum:"loss"`    // why they have lost; without capability losses, any value will do
	Counters     map[string]int32 `json:"counters,omitzero"`            // such as poison and energy; capability counters
	Mana         string           `json:"mana,omitzero"`                // such as {R}{R}; capability mana
	LandsPlayed  int32            `json:"lands_played,omitzero"`        // capability lands-played
	Keywords     []string         `json:"keywords,omitzero"`            // capability keyword:NAME
	Designations []Designation    `json:"designations,omitzero"`        // capability designation:NAME
	Asked        []string         `json:"asked,omitzero" enum:"reason"` // the questions so far, forced ones only if something was picked; capability asked
}

// Object is a card, a token, an emblem, or a copy or an ability on the stack.
type Object struct {
	ID            int              `json:"id"`            // a card keeps the position's through every zone; a new object takes any unused one
	Name          string           `json:"name"`          // as it is now; a face-down object has its card's, and an ability its source's
	Card          string           `json:"card,omitzero"` // in a position, the whole name of a card that is placed by another face; capability faces
	Kind          string           `json:"kind,omitzero" enum:"kind"`
	MadeBy        string           `json:"made_by,omitzero"` // in a position, the card that describes a token or an emblem
	Zone          string           `json:"zone" enum:"zone"`
	Owner         string           `json:"owner"`
	Controller    string           `json:"controller,omitzero"` // if it isn't the owner; in a position, without effects
	Types         []string         `json:"types,omitzero"`      // supertypes, card types and subtypes, and "every creature type"; capability characteristics
	Colors        []string         `json:"colors,omitzero" enum:"color"`
	Power         int32            `json:"power,omitzero"`
	Toughness     int32            `json:"toughness,omitzero"`
	Is            []string         `json:"is,omitzero"`             // states such as tapped and "summoning sick", which ignores haste; capability is:STATE
	Damage        int32            `json:"damage,omitzero"`         // capability damage
	Counters      map[string]int32 `json:"counters,omitzero"`       // in a position, printed loyalty holds unless it is listed; capability counters
	AttachedTo    *Item            `json:"attached_to,omitzero"`    // an id or a player; capability attachments
	Attacks       *Item            `json:"attacks,omitzero"`        // an id or a player; capability defenders
	Protector     string           `json:"protector,omitzero"`      // capability protectors
	Keywords      []string         `json:"keywords,omitzero"`       // such as flying, swampwalk, "crew 1" and "protection from red"; capability keyword:NAME
	Designations  []Designation    `json:"designations,omitzero"`   // capability designation:NAME
	ManaValue     int32            `json:"mana_value,omitzero"`     // capability mana-value
	BasePower     int32            `json:"base_power,omitzero"`     // capability base-size
	BaseToughness int32            `json:"base_toughness,omitzero"` // capability base-size
	HasAbilities  bool             `json:"has_abilities,omitzero"`  // capability abilities
	SeenBy        []string         `json:"seen_by,omitzero"`        // capability sight
	Casts         int32            `json:"casts,omitzero"`          // of a commander, from the command zone; capability commanders
	Dealt         map[string]int32 `json:"dealt,omitzero"`          // a commander's combat damage to each player; capability commanders
	Source        int              `json:"source,omitzero"`         // the id of an ability's source
	Ability       int              `json:"ability,omitzero"`        // an ability's number; capability ability-numbers
}

// EveryCreatureType stands among an Object's types for all that changeling gives.
const EveryCreatureType = "every creature type"

// Designation is one such as monarch, monstrous or level.
type Designation struct {
	Name string `json:"name"`
	By   string `json:"by,omitzero"` // the player who gave it, where each gives their own
	N    int32  `json:"n,omitzero"`
	Room string `json:"room,omitzero"`
}

// Question is a decision that the game waits for.
type Question struct {
	Player  string `json:"player"`
	Reason  string `json:"reason" enum:"reason"`
	Decider string `json:"decider,omitzero"` // who makes it for the player; capability deciders
	Options []Item `json:"options,omitzero"` // an object has its id and name; capability options
}

// Result is how a game ended.
type Result struct {
	Winner string `json:"winner,omitzero"` // none in a draw
}

// Event is something that a check can ask about later. Each kind is a capability.
type Event struct {
	Kind    string `json:"kind" enum:"event"`
	Player  string `json:"player,omitzero"`  // who looked, whose library was shuffled, or who controls the trigger
	Objects []Item `json:"objects,omitzero"` // by id; the source of a trigger also has its name, and may have the ability
}

// The kinds of Event.
const (
	Triggered = "triggered"
	Revealed  = "revealed"
	Looked    = "looked"
	Shuffled  = "shuffled"
)

// String is the board as a failure shows it.
func (b *Board) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Turn %d, %s's %s\n", b.Turn, b.Active, b.Step)
	for _, p := range b.Players {
		parts := counted(p.Counters)
		if p.Life != nil {
			parts = slices.Insert(parts, 0, fmt.Sprint(*p.Life, " life"))
		}
		if p.Mana != "" {
			parts = append(parts, p.Mana)
		}
		if p.Lost != "" {
			parts = append(parts, "has lost")
		}
		fmt.Fprintf(&out, "%s: %s\n", p.Name, strings.Join(parts, ", "))
		for _, zone := range [...]string{"battlefield", "stack", "hand", "library", "graveyard", "exile", "command", "sideboard"} {
			if list := b.list(p.Name, zone); list != "" {
				fmt.Fprintf(&out, "  %s: %s\n", zone, list)
			}
		}
	}
	return out.String()
}

func (b *Board) list(player, zone string) string {
	var texts, runs []string
	for i := range b.Objects {
		if o := &b.Objects[i]; o.Zone == zone && cmp.Or(o.Controller, o.Owner) == player {
			texts = append(texts, b.text(o))
		}
	}
	for n := 1; len(texts) > 0; n++ {
		switch {
		case n < len(texts) && texts[n] == texts[0]:
		case n > 1:
			runs, texts, n = append(runs, fmt.Sprint(n, " ", texts[0])), texts[n:], 0
		default:
			runs, texts, n = append(runs, texts[0]), texts[1:], 0
		}
	}
	return strings.Join(runs, ", ")
}

func (b *Board) text(o *Object) string {
	parts := slices.Concat(o.Is, counted(o.Counters))
	if o.Zone == "battlefield" && slices.ContainsFunc(o.Types, func(t string) bool { return strings.EqualFold(t, "creature") }) {
		parts = slices.Insert(parts, 0, fmt.Sprintf("%d/%d", o.Power, o.Toughness))
	}
	if o.Damage > 0 {
		parts = append(parts, fmt.Sprint(o.Damage, " damage"))
	}
	if host := o.AttachedTo; host != nil {
		name := host.Player
		if i := slices.IndexFunc(b.Objects, func(other Object) bool { return other.ID == host.ID }); i >= 0 {
			name = b.Objects[i].Name
		}
		parts = append(parts, "on "+name)
	}
	if o.Kind == "ability" {
		parts = append(parts, o.Kind)
	}
	if len(parts) == 0 {
		return o.Name
	}
	return o.Name + " (" + strings.Join(parts, ", ") + ")"
}

func counted(counters map[string]int32) (parts []string) {
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		parts = append(parts, fmt.Sprint(counters[name], " ", name))
	}
	return parts
}
