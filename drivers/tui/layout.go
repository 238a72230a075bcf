package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

const (
	leastWidth  = 80
	leastHeight = 24
	listRoom    = 7 // the fewest lines for the options and the log
)

var (
	bold    = lipgloss.NewStyle().Bold(true)
	faint   = lipgloss.NewStyle().Faint(true)
	reverse = lipgloss.NewStyle().Reverse(true)
)

var helpLines = []string{
	"up, down, a number   go to an option",
	"enter                pick it, or send those that are marked",
	"space                mark an option; between games, move one more copy",
	"p                    pass priority, or end an attack or a block",
	"c                    show the card of the option",
	"tab                  every zone in full, the whole log, and back",
	"s                    save the position as a scenario",
	"a                    at a table, answer at once if there is no choice",
	"C C                  concede this game",
	"q q                  leave; at a table the seat stays yours",
	"",
	"On the board, (T) is tapped and (new) is summoning sick. #N tells objects apart.",
	"You are asked only when you have a choice, and mana is paid for you.",
}

// fit makes text exactly so wide. All that the server sends passes through it, so that none of it can drive the terminal.
func fit(text string, width int) string {
	text = ansi.Truncate(strings.NewReplacer("\n", " ", "\t", " ").Replace(diag.Printable(text)), width, "…")
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

func wrap(text string, width int) []string {
	return strings.Split(ansi.Wrap(diag.Printable(text), width, ""), "\n")
}

func (s *screen) View() tea.View {
	view := tea.NewView(strings.Join(s.lines(), "\n"))
	view.AltScreen = true
	return view
}

func (s *screen) lines() []string {
	switch {
	case s.width < leastWidth || s.height < leastHeight:
		return wrap(fmt.Sprintf("The window needs %d columns and %d rows.", leastWidth, leastHeight), max(s.width, 1))
	case s.sight.View == nil:
		return []string{fit("Joining the table. "+s.notice, s.width)}
	}
	lines := []string{reverse.Render(fit(s.heading(), s.width))}
	if s.page == pageGame {
		lines = append(lines, s.board(s.height-listRoom-3)...)
		lines = append(lines, s.lists(s.height-len(lines)-1)...)
	} else {
		all := s.pageLines()
		all = append(all[min(s.scroll, len(all)):], make([]string, s.pageRoom())...)
		for _, line := range all[:s.pageRoom()] {
			lines = append(lines, fit(line, s.width))
		}
	}
	return append(lines, s.footer())
}

func (s *screen) pageRoom() int { return s.height - 2 }

func (s *screen) pageLines() (lines []string) {
	var long []string
	switch {
	case s.sight.View == nil:
	case s.page == pageZones:
		long = zones(s.sight.View)
	case s.page == pageLog:
		long = s.sight.Events
	case s.page == pageCard:
		long = s.card()
	default:
		long = helpLines
	}
	for _, line := range long {
		lines = append(lines, wrap(line, s.width)...)
	}
	return lines
}

// card is the definition of the card that the cursor is on.
func (s *screen) card() []string {
	name := ""
	if req := s.sight.Request; req != nil {
		if name = req.Options[s.cursor].Object.Name; name == "" {
			name = req.Source.Name
		}
	} else if s.sight.Sideboarding && s.cursor < len(s.deckRows()) {
		name = s.deckRows()[s.cursor].Name
	}
	if stack := s.sight.View.Stack; name == "" && len(stack) > 0 {
		name = stack[len(stack)-1].Name
	}
	if e, known := s.Env.Pool.Find(name); known {
		return strings.Split(e.Source, "\n")
	}
	return []string{"This option names no card that this workspace has."}
}

func (s *screen) multiplayer() bool { return len(s.sight.View.Players) > gamelog.LeastPlayers }

func (s *screen) heading() string {
	v, when, whose := s.sight.View, "Opening hands", "theirs"
	if v.Active == v.Viewer {
		whose = "yours"
	} else if s.multiplayer() {
		whose = gamelog.Seat(v.Active) + "'s"
	}
	if v.Turn > 0 {
		when = fmt.Sprintf("Turn %d, %s, %s", v.Turn, whose, v.Step)
	}
	score := fmt.Sprintf("Game %d, best of %d, you %d-%d ", s.sight.Game, s.sight.BestOf, s.sight.Wins[v.Viewer], s.sight.Wins[viewerLast(v)[0]])
	if s.multiplayer() {
		score = fmt.Sprintf("%d players ", len(v.Players))
	}
	return fit(" "+when, s.width-len(score)) + score
}

func (s *screen) footer() string {
	switch options := s.optionLines(); {
	case s.notice != "":
		return bold.Render(fit(s.notice, s.width))
	case s.page != pageGame:
		return faint.Render(fit("up/down scroll   tab next page   esc back to the game", s.width))
	case s.cursor < len(options) && ansi.StringWidth(options[s.cursor]) > s.width/2:
		return fit(strings.TrimSpace(options[s.cursor]), s.width)
	}
	return faint.Render(fit("enter pick  space mark  p pass  c card  tab zones/log  s save  ? keys  q quit", s.width))
}

// lists is the options beside the end of the log.
func (s *screen) lists(room int) []string {
	left, right := s.width/2, s.width-s.width/2-1
	options := s.optionLines()
	first := max(min(s.cursor-(room-1)/2, len(options)-(room-1)), 0)
	var log []string
	for _, event := range s.sight.Events[max(len(s.sight.Events)-room, 0):] {
		for i, line := range wrap(unquoted(event), right-1) {
			log = append(log, strings.Repeat(" ", min(i, 1))+line)
		}
	}
	log = slices.Concat(log[max(len(log)-(room-1), 0):], make([]string, room))
	title := s.prompt()
	if len(options) >= room {
		title += fmt.Sprintf(" (%d options)", len(options))
	}
	lines := []string{reverse.Render(fit(" "+title, s.width))}
	for row := range room - 1 {
		option := fit("", left)
		if i := first + row; i < len(options) {
			if option = fit(options[i], left); i == s.cursor {
				option = bold.Render(">" + option[1:])
			}
		}
		lines = append(lines, option+faint.Render("│")+fit(log[row], right))
	}
	return lines
}

func unquoted(text string) string { return strings.ReplaceAll(text, `"`, "") }

func bounds(req *protocol.Request) string {
	if req.Min == req.Max {
		return fmt.Sprint(req.Min)
	}
	return fmt.Sprintf("%d to %d", req.Min, req.Max)
}

func (s *screen) verdict(o mtgr.Outcome) string {
	switch o.Winner() {
	case engine.NoPlayer:
		return o.Phrase()
	case s.sight.Seat:
		return "you win"
	}
	return "you lose"
}

func (s *screen) prompt() string {
	req, result := s.sight.Request, s.sight.View.Result
	switch {
	case s.sight.Outcome != "":
		return "The match is over: " + s.verdict(mtgr.Outcome(s.sight.Outcome)) + ". Press q"
	case s.sight.Sideboarding:
		return "Game over: " + s.verdict(mtgr.Won(result.Winner)) + ". Sideboard: space moves a copy, enter plays on"
	case req == nil && s.multiplayer() && s.sight.View.Waiting != engine.NoPlayer:
		return "Waiting for " + gamelog.Seat(s.sight.View.Waiting)
	case req == nil:
		return "Waiting for your opponent"
	}
	prompt := "Choose: " + strings.ReplaceAll(req.Reason.String(), "-", " ")
	if req.Player != s.sight.Seat && s.multiplayer() {
		prompt += ", as " + gamelog.Seat(req.Player)
	} else if req.Player != s.sight.Seat {
		prompt += ", as your opponent"
	}
	if req.Source.Kind != engine.KindNone {
		prompt += " for " + unquoted(req.Source.String())
	}
	if req.Form == engine.Shares {
		prompt += fmt.Sprintf(": the share of %d for %s", req.Total, unquoted(req.Subject.String()))
	}
	if len(req.Options) == 0 {
		prompt += "; nothing fits, so press enter"
	} else if req.Min != 1 || req.Max != 1 {
		prompt += "; mark " + bounds(req)
	}
	return prompt
}

func (s *screen) optionLines() (lines []string) {
	if req := s.sight.Request; req != nil {
		for i, o := range req.Options {
			mark, text := "", unquoted(o.Text)
			if req.Min != 1 || req.Max != 1 {
				mark = map[bool]string{true: "[x] ", false: "[ ] "}[slices.Contains(s.marked, i)]
			}
			if o.Kind == engine.OptObject && o.Object.Kind == engine.KindPlayer && o.Object.Player == s.sight.Seat {
				text += " (you)"
			}
			lines = append(lines, fmt.Sprintf(" %2d %s%s", i, mark, text))
		}
	} else if s.sight.Sideboarding {
		for i, row := range s.deckRows() {
			place, move := "main", "out"
			if i >= len(s.sight.Deck.Main) {
				place, move = "side", "in"
			}
			if s.moved[i] > 0 {
				place = fmt.Sprintf("[%d %s] %s", s.moved[i], move, place)
			}
			lines = append(lines, fmt.Sprintf(" %2d %s %d %s", i, place, row.Count, row.Name))
		}
	}
	return lines
}
