package tui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checkSize(t *testing.T, s *screen) string {
	t.Helper()
	lines := s.lines()
	for _, line := range lines {
		if len(lines) != leastHeight || ansi.StringWidth(line) != leastWidth || strings.Contains(line, "\n") {
			t.Fatalf("the screen is not 80 by 24:\n%s", strings.Join(lines, "\n"))
		}
	}
	return ansi.Strip(strings.Join(lines, "\n"))
}

func TestAMatchIsPlayedByKeysOnOneScreen(t *testing.T) {
	env := must(gamelog.NewEnv(cards.Builtin(), ""))
	server := must(table.NewServer(env, table.Options{}))
	defer server.Close()
	local := must(server.Open("main", match.Config{Seed: 1, BestOf: 3, Decks: []*deck.Deck{must(decks.Open("2ed-red-green")), must(decks.Open("kld-red-white"))}}))
	client := &table.Client{Dial: server.Dial, Table: "main", Token: local.Tokens[0]}
	go func() {
		_ = (&table.Client{Dial: server.Dial, Table: "main", Token: local.Tokens[1]}).Drive(t.Context(), bot.NewRandom(1), protocol.Swap{}, nil)
	}()
	s := newScreen(Options{Env: env, Scenarios: t.TempDir()}, client.Send)
	dice, saved := rand.New(rand.NewPCG(1, 1)), 0
	keys := []string{"enter", "enter", "space", "down", "down", "up", "1", "2", "p", "esc", "esc", "esc", "tab", "c", "?", "end"}
	for client.Outcome == "" {
		m := must(client.Next(t.Context()))
		s.Update(news{Message: m, sight: client.Sight})
		if m.Kind == protocol.KindRequest && m.Request.Reason == engine.Priority && m.Request.Number%25 == 0 {
			if saved++; saved%2 == 0 {
				s.Log = local.Log
			}
			s.Update(s.press("s")())
			if s.Log = nil; !strings.HasPrefix(s.notice, "Saved") {
				t.Error(s.notice)
			}
		}
		for (m.Kind == protocol.KindRequest || m.Kind == protocol.KindSideboard || m.Kind == protocol.KindError) && !s.sent {
			s.press(keys[dice.IntN(len(keys))])
			checkSize(t, s)
		}
	}
	s.press("esc")
	if text := checkSize(t, s); !strings.Contains(text, "The match is over") || len(must(os.ReadDir(s.Scenarios))) != saved || saved < 2 {
		t.Errorf("%d saved\n%s", saved, text)
	}
	if seen := string(must(os.ReadFile(filepath.Join(s.Scenarios, "position-1.feature")))); !strings.Contains(seen, "Filler") {
		t.Errorf("a scenario from a view has no Filler:\n%s", seen)
	}
}

func TestACrowdedBoardFitsAndTextStaysText(t *testing.T) {
	view := &engine.PlayerView{Players: make([]engine.SeatView, 2), Turn: 9}
	for i := range 300 {
		view.Battlefield = append(view.Battlefield, engine.ObjectView{Creature: true,
			Handle: engine.Handle{Player: engine.Player(i % 2), ID: engine.ViewID(i), Name: "\x1b]0;title\a熊"}})
	}
	view.Stack, view.Players[0].Hand = view.Battlefield, view.Battlefield
	s := newScreen(Options{}, nil)
	s.sight = table.Sight{View: view, Events: []string{"\x1b]0;title\a" + strings.Repeat("long ", 99)}}
	if text := checkSize(t, s); !strings.Contains(text, "more (tab)") || strings.Contains(strings.Join(s.lines(), ""), "\x1b]") {
		t.Error(text)
	}
}

func TestARequestWithOneAnswerWaitsUnlessTheUserHastens(t *testing.T) {
	var sent strings.Builder
	s := newScreen(Options{}, func(line string) { sent.WriteString(line) })
	ask := func(number, picks, options int) {
		req := &protocol.Request{Number: number, RequestView: engine.RequestView{Min: picks, Max: picks, Options: make([]engine.OptionView, options)}}
		s.Update(news{Message: protocol.Message{Kind: protocol.KindRequest}, sight: table.Sight{Request: req}})
	}
	ask(1, 0, 0)
	s.press("enter")
	ask(2, 1, 1)
	ask(3, 1, 1)
	s.press("a")
	ask(4, 1, 2)
	ask(5, 1, 1)
	if want := "PICK 1\nPICK 3 0\nPICK 5 0\n"; sent.String() != want {
		t.Errorf("got %q, want %q", &sent, want)
	}
}
