package tui

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/engine"
)

// A page is what fills the screen. Tab goes through those before pageCard.
type page uint8

const (
	pageGame page = iota
	pageZones
	pageLog
	pageCard
	pageHelp
)

type screen struct {
	Options
	send          func(line string)
	sight         table.Sight
	width, height int
	failure       error

	page   page
	scroll int

	cursor  int
	typed   string // the digits of an option's number
	marked  []int  // options, in the order marked
	moved   []int  // for each row of the sideboard screen, the copies that change places
	sent    bool   // an answer is under way
	confirm string // the key that awaits a second press
	notice  string
	hasty   bool // a Request with one answer is answered at once
}

func newScreen(o Options, send func(string)) *screen {
	return &screen{Options: o, send: send, width: leastWidth, height: leastHeight}
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = msg.Width, msg.Height
	case notice:
		s.notice = string(msg)
	case news:
		s.hear(msg)
	case tea.KeyPressMsg:
		return s, s.press(msg.String())
	}
	return s, nil
}

func (s *screen) hear(n news) {
	if n.err != nil {
		s.sight.Request, s.sight.Sideboarding, s.notice, s.failure = nil, false, n.err.Error()+" (q quits)", n.err
		return
	}
	switch s.sight = n.sight; n.Kind {
	case protocol.KindRequest, protocol.KindSideboard:
		s.cursor, s.typed, s.marked, s.sent = 0, "", nil, false
		s.moved = make([]int, len(s.deckRows()))
		s.hasten()
	case protocol.KindError:
		s.notice, s.sent = n.Text, false
	case table.KindDropped:
		s.notice = "The connection has dropped; coming back"
	case protocol.KindSeat:
		s.notice = "Back at the table"
	}
}

// hasten answers a Request that has one answer, if the user has asked for that.
func (s *screen) hasten() {
	if req := s.sight.Request; s.hasty && req != nil && !s.sent {
		if picks, only := req.OnlyAnswer(); only {
			s.pick(picks)
		}
	}
}

func (s *screen) pick(picks []int) {
	s.sent = true
	s.send(protocol.Pick(s.sight.Request.Number, picks))
}

func (s *screen) press(key string) tea.Cmd {
	again := s.confirm == key
	s.notice, s.confirm = "", ""
	switch key {
	case "ctrl+c":
		return tea.Quit
	case "q":
		if again || s.sight.Outcome != "" || s.failure != nil {
			return tea.Quit
		}
		s.confirm, s.notice = key, "Press q again to leave the match"
	case "C":
		if again {
			s.send(protocol.Line("CONCEDE", ""))
		} else {
			s.confirm, s.notice = key, "Press C again to concede this game"
		}
	case "a":
		s.hasty, s.notice = !s.hasty, "Every Request waits for you"
		if s.hasty {
			s.notice = "Answering at once if there is no choice; your opponent can tell"
		}
		s.hasten()
	case "s":
		s.notice = "Saving the position"
		sight := s.sight
		return func() tea.Msg { return s.saveScenario(sight) }
	case "tab":
		s.turnTo((min(s.page, pageLog) + 1) % pageCard)
	case "?":
		s.turnTo(pageHelp)
	case "c":
		s.turnTo(pageCard)
	case "esc":
		s.page, s.typed = pageGame, ""
	default:
		if s.page != pageGame {
			s.scroll = max(min(s.scroll+s.stride(key), len(s.pageLines())-s.pageRoom()), 0)
		} else if !s.sent {
			s.answer(key)
		}
	}
	return nil
}

func (s *screen) turnTo(p page) {
	if s.page, s.scroll = p, 0; p == pageLog {
		s.scroll = max(len(s.pageLines())-s.pageRoom(), 0)
	}
}

func (s *screen) stride(key string) int {
	const far = 1 << 24
	return map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -listRoom, "pgdown": listRoom, "home": -far, "end": far}[key]
}

func (s *screen) answer(key string) {
	count := len(s.optionLines())
	if count == 0 {
		if s.sight.Request != nil && key == "enter" {
			s.pick(nil)
		}
		return
	}
	if len(key) == 1 && key[0] >= '0' && key[0] <= '9' {
		if n, _ := strconv.Atoi(s.typed + key); n >= count {
			s.typed = ""
		}
		s.typed += key
		if n, err := strconv.Atoi(s.typed); err == nil && n < count {
			s.cursor = n
		}
		return
	}
	s.typed, s.cursor = "", max(min(s.cursor+s.stride(key), count-1), 0)
	if s.sight.Sideboarding {
		s.sideboard(key)
	} else {
		s.choose(key)
	}
}

func (s *screen) choose(key string) {
	req := s.sight.Request
	picks := s.marked
	switch single := req.Min == 1 && req.Max == 1; {
	case key == "p":
		i := slices.IndexFunc(req.Options, func(o engine.OptionView) bool { return o.Kind == engine.OptPass || o.Kind == engine.OptDone })
		if picks = []int{i}; i < 0 {
			return
		}
	case single && (key == "enter" || key == "space"):
		picks = []int{s.cursor}
	case key == "space":
		if i := slices.Index(s.marked, s.cursor); i >= 0 {
			s.marked = slices.Delete(s.marked, i, i+1)
		} else {
			s.marked = append(s.marked, s.cursor)
		}
		return
	case key != "enter":
		return
	case len(picks) < req.Min || len(picks) > req.Max:
		s.notice = "Mark " + bounds(req) + " with space first"
		return
	}
	s.pick(picks)
}

// deckRows is the main deck and then the sideboard.
func (s *screen) deckRows() []deck.Entry {
	if s.sight.Deck == nil {
		return nil
	}
	main, sideboard := s.sight.Deck.WithoutCommanders()
	return slices.Concat(main, sideboard)
}

func (s *screen) sideboard(key string) {
	switch rows := s.deckRows(); key {
	case "space":
		s.moved[s.cursor] = (s.moved[s.cursor] + 1) % (rows[s.cursor].Count + 1)
	case "enter":
		var swap protocol.Swap
		for i, row := range rows {
			if copies := slices.Repeat([]string{row.Name}, s.moved[i]); i < len(s.sight.Deck.Main) {
				swap.Out = append(swap.Out, copies...)
			} else {
				swap.In = append(swap.In, copies...)
			}
		}
		s.sent = true
		s.send(swap.Line())
	}
}
