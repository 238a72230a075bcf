package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
)

func openTable(t *testing.T, options Options, config match.Config) (*Server, *Table) {
	server := testkit.Must(NewServer(env(), options))
	t.Cleanup(server.Close)
	return server, testkit.Must(server.Open("main", config))
}

// Each seat holds a card of its own that it can never cast, and has no need to discard before the game ends.
func TestNoSeatLearnsOfAnotherHandWhilePlayersLeave(t *testing.T) {
	held := []string{"Shivan Dragon", "Serra Angel", "Craw Wurm", "Air Elemental"}
	config := match.Config{Seed: 1, BestOf: 1, Discreet: true}
	for _, name := range held {
		config.Decks = append(config.Decks, testkit.Must(deck.Parse("", "40 "+name)))
	}
	server, table := openTable(t, Options{}, config)
	var clients []*Client
	for seat := range engine.Player(len(held)) {
		c := client(server.Dial, table, seat)
		await(t, c, protocol.KindState)
		clients = append(clients, c)
	}
	table.locked(func() {
		for g := table.match.Game(); g.View(0).Turn == 0; {
			seat := g.View(0).Waiting
			if err := table.match.Choose(seat, g.Request(seat), engine.Choice{0}); err != nil {
				t.Fatal(err)
			}
		}
		seat := table.match.Game().View(0).Waiting
		stale := table.match.Game().Request(seat)
		if err := table.match.Forfeit((seat+1)%4, mtgr.Clock); err != nil || table.match.Over() {
			t.Errorf("the game should go on: %v", err)
		}
		if table.match.Choose(seat, stale, engine.Choice{0}) == nil {
			t.Error("an answer to a Request from before a player left is taken")
		}
		for _, p := range []engine.Player{(seat + 2) % 4, seat} {
			if err := table.match.Concede(p); err != nil {
				t.Error(err)
			}
		}
		table.changed(nil, "")
	})
	for seat, c := range clients {
		await(t, c, protocol.KindMatch)
		record := testkit.Must(c.Record(t.Context()))
		got := fmt.Sprint(c.Events, protocol.State(c.View), record)
		for other, name := range held {
			if strings.Contains(got, name) != (other == seat) {
				t.Errorf("P%d and %q:\n%s", seat, name, got)
			}
		}
		if err := record.Check().Err(); err != nil || !strings.Contains(got, `loses note "clock"`) || strings.Count(got, " lost ") != 3 {
			t.Errorf("%v\n%s", err, got)
		}
	}
}

func TestACommanderTableIsPlayedOutAndResumed(t *testing.T) {
	list, options := testkit.Must(decks.Open("commander-red-white")), Options{Save: t.TempDir()}
	server, table := openTable(t, options, match.Config{Seed: 2, BestOf: 1, Commander: true, Decks: []*deck.Deck{list, list, list}})
	var group errgroup.Group
	for seat, player := range []bot.Player{bot.NewSearch(env().DB, 1, 2), bot.NewRandom(2), bot.NewRandom(3)} {
		group.Go(func() error {
			c := client(server.Dial, table, engine.Player(seat))
			if err := c.Drive(t.Context(), player, protocol.Swap{}, nil); err != nil {
				return err
			}
			record, err := c.Record(t.Context())
			if err != nil {
				return err
			}
			if len(c.View.Commanders) != 3 || len(c.Deck.Commanders) != 1 || len(record.Games[0].List.Commanders) != 1 || record.Result.Winner() == engine.NoPlayer {
				t.Errorf("P%d has %s", seat, record.Summary())
			}
			return record.Check().Err()
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	again := testkit.Must(NewServer(env(), options))
	if again.Err() != nil || !slices.Equal(again.Tables()[0].Tokens, table.Tokens) || again.Tables()[0].Log().String() != table.Log().String() {
		t.Errorf("the table comes back as another: %v", again.Err())
	}
}
