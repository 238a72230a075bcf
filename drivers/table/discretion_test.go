package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

// sideOfP0 is all that P0 could be told at each point where the game waits, while both players only play lands.
func sideOfP0(t *testing.T, held string, discreet bool) string {
	lists := []*deck.Deck{testkit.Must(deck.Parse("", "40 Forest")), testkit.Must(deck.Parse("", "25 Mountain\n15 "+held))}
	m := testkit.Must(match.New(env(), match.Config{Seed: 1, BestOf: 1, Decks: lists, Discreet: discreet}))
	var told strings.Builder
	for g := m.Game(); g.View(0).Turn < 6; {
		view := g.View(0)
		told.WriteString(protocol.Events(g.Events(0)) + protocol.State(view) + protocol.Prompt(g.Request(0), view))
		options := g.View(view.Waiting).Request.Options
		land := slices.IndexFunc(options, func(o engine.OptionView) bool { return o.Kind == engine.OptPlayLand || o.Kind == engine.OptNo })
		if err := m.Choose(view.Waiting, g.Request(view.Waiting), engine.Choice{max(land, 0)}); err != nil {
			t.Fatal(err)
		}
	}
	return told.String()
}

func TestWhereAGameWaitsTellsNothingOfAHand(t *testing.T) {
	if sideOfP0(t, "Lightning Bolt", false) == sideOfP0(t, "Craw Wurm", false) {
		t.Fatal("P1 never holds a spell that it could cast")
	}
	for _, castable := range []string{"Lightning Bolt", "Mons's Goblin Raiders", "Thunderous Wrath"} {
		if diff := cmp.Diff(sideOfP0(t, "Craw Wurm", true), sideOfP0(t, castable, true)); diff != "" {
			t.Errorf("P0 can tell that P1 holds %s:\n%s", castable, diff)
		}
	}
}

func TestADiscreetGameIsTheSameGameAndItsLogReplays(t *testing.T) {
	for seed := range 3 {
		var logs [2]*gamelog.Log
		for i := range logs {
			c := config(seed, 1, "kld-red-green", "2ed-black-red")
			c.Discreet = i == 1
			server := testkit.Must(NewServer(env(), Options{}))
			table := testkit.Must(server.Open("main", c))
			testkit.Must(playAll(t.Context(), server.Dial, table))
			logs[i] = testkit.Must(gamelog.Parse("log", table.Log().String()))
		}
		plain, discreet := logs[0], logs[1]
		if plain.Digest != discreet.Digest || len(plain.Actions) >= len(discreet.Actions) {
			t.Errorf("seed %d: %d choices end in %x, and %d discreet ones in %x", seed, len(plain.Actions), plain.Digest, len(discreet.Actions), discreet.Digest)
		}
		t.Log(len(plain.Actions), len(discreet.Actions))
		for count := len(discreet.Actions); count > 0; count -= 97 {
			if _, err := transcribe.New(env(), nil).Point(discreet, count, fmt.Sprint("point ", count)); err != nil {
				t.Errorf("seed %d, choice %d: %v", seed, count, err)
			}
		}
	}
}
