package table

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// withSpring has a land that gains so much life, which changes no option.
func withSpring(life int) *gamelog.Env {
	block := fmt.Appendf(nil, "CARD Spring\nTYPE Land\nTRIGGERED enters(this)\n  gain-life you, %d\nEND", life)
	return testkit.Must(gamelog.NewEnv(testkit.Must(cards.Load(cards.FS, fstest.MapFS{"own/spring.cards": {Data: block}})), ""))
}

func TestATableThatReplaysOtherwiseIsSetAsideAlone(t *testing.T) {
	for _, digests := range []bool{true, false} {
		var reported strings.Builder
		options, springs := Options{Save: t.TempDir()}, testkit.Must(deck.Parse("", "12 Spring"))
		server := testkit.Must(NewServer(withSpring(1), options))
		edited := testkit.Must(server.Open("edited", match.Config{BestOf: 1, Decks: []*deck.Deck{springs, springs}}))
		testkit.Must(server.Open("other", config(1, 1, "bolt", "bolt")))
		testkit.Must(playAll(t.Context(), server.Dial, edited))
		server.Close()
		path := filepath.Join(options.Save, "edited.table")
		journal := testkit.Must(os.ReadFile(path))
		if !digests {
			journal = regexp.MustCompile(`,"Digest":"\w+"`).ReplaceAll(journal, nil)
		}
		if err := os.WriteFile(path, journal, 0o600); err != nil {
			t.Fatal(err)
		}

		options.Report = func(line string) { reported.WriteString(line + "\n") }
		server = testkit.Must(NewServer(withSpring(2), options))
		_, errOpen := server.Open("edited", config(1, 1, "bolt", "bolt"))
		_, errJoin := client(server.Dial, edited, 0).Next(t.Context())
		if !errors.Is(server.Err(), gamelog.ErrDiverged) || !errors.Is(errOpen, ErrSetAside) || !strings.Contains(fmt.Sprint(errJoin), ErrSetAside.Error()) {
			t.Errorf("digests %t: the server has %v, Open %v, and a seat %v", digests, server.Err(), errOpen, errJoin)
		}
		if !strings.Contains(reported.String(), "edited: set aside") || !strings.Contains(reported.String(), "other: the cards have changed") || len(server.Tables()) != 1 {
			t.Errorf("digests %t: %d tables, and:\n%s", digests, len(server.Tables()), &reported)
		}
		testkit.Must(playAll(t.Context(), server.Dial, server.Tables()...))
		if server = testkit.Must(NewServer(withSpring(1), Options{Save: options.Save})); server.Err() != nil || len(server.Tables()) != 2 {
			t.Errorf("digests %t: with the cards put back: %v", digests, server.Err())
		}
	}
}

func TestAfterARestartTheClockWaitsForBothSeats(t *testing.T) {
	options := Options{Save: t.TempDir(), Clock: time.Hour}
	first := testkit.Must(testkit.Must(NewServer(env(), options)).Open("main", config(1, 1, "bolt", "bolt")))
	first.locked(func() {
		if err := first.match.Choose(first.match.Game().View(0).Waiting, 1, engine.Choice{0}); err != nil {
			t.Error(err)
		}
		first.changed(nil, "")
	})
	server := testkit.Must(NewServer(env(), options))
	defer server.Close()
	table := server.Tables()[0]
	for joined := range engine.Player(3) {
		table.locked(func() {
			if running := table.seats[0].clock != nil || table.seats[1].clock != nil; running != (joined == 2) {
				t.Errorf("with %d seats back, whether a clock runs is %t", joined, running)
			}
		})
		if joined < 2 {
			await(t, client(server.Dial, table, joined), protocol.KindState)
		}
	}
}
