package table

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/internal/text"
)

// A verb is a command. None names a file, a seed or another seat.
type verb struct {
	name, args, doc string
	least, most     int
	// One of these is set. The table is locked while seated runs.
	anyone func(*visitor, protocol.Command) error
	seated func(*Table, *visitor, protocol.Command) error
}

func verbs() []verb {
	const anyNumber = protocol.MaxCommand
	return []verb{
		{"join", "TABLE TOKEN", "claim a seat, or come back to it", 2, 2, (*visitor).join, nil},
		{"pick", "NUMBER [INDEX]...", "answer the Request with this number", 1, anyNumber, nil, (*Table).pick},
		{"choose", "NUMBER [INDEX]...", "the same as pick", 1, anyNumber, nil, (*Table).pick},
		{"sideboard", `[-"CARD"]... [+"CARD"]...`, "between games, move cards out of the deck and into it, and be ready", 0, anyNumber, nil, (*Table).sideboard},
		{"state", "", "show your view", 0, 0, nil, func(t *Table, v *visitor, _ protocol.Command) error {
			v.send(protocol.State(t.match.Game().View(v.seat)))
			return nil
		}},
		{"sync", "", "send all again: your cards, the game's events, your view and your Request", 0, 0, nil, func(t *Table, v *visitor, _ protocol.Command) error {
			t.tell(v.seat, true)
			return nil
		}},
		{"record", "", "send the match record, from your perspective", 0, 0, nil, func(t *Table, v *visitor, _ protocol.Command) error {
			v.send(protocol.Record(t.match.Record(v.seat).String()))
			return nil
		}},
		{"concede", "", "lose this game", 0, 0, nil, func(t *Table, v *visitor, _ protocol.Command) error {
			return t.after(v, "concede", t.match.Concede(v.seat))
		}},
		{"help", "", "list the commands", 0, 0, (*visitor).help, nil},
		{"quit", "", "leave; the seat stays yours", 0, 0, func(v *visitor, _ protocol.Command) error {
			v.dismiss("as you asked")
			return nil
		}, nil},
	}
}

func (v *visitor) do(line string) error {
	command, err := protocol.ParseCommand(line)
	if err != nil || command.Verb == "" {
		return err
	}
	var names []string
	for _, known := range verbs() {
		switch names = append(names, known.name); {
		case known.name != command.Verb:
		case len(command.Args) < known.least || len(command.Args) > known.most:
			return fmt.Errorf("usage: %s %s", known.name, known.args)
		case known.anyone != nil:
			return known.anyone(v, command)
		case v.table == nil:
			return errors.New("claim a seat first: join TABLE TOKEN")
		default:
			v.table.locked(func() {
				if v.table.seats[v.seat].visitor == v {
					err = known.seated(v.table, v, command)
				}
			})
			return err
		}
	}
	return fmt.Errorf("unknown command %.40q. %s", command.Verb, text.DidYouMean(command.Verb, names))
}

func (v *visitor) join(command protocol.Command) (err error) {
	if v.table != nil {
		return errors.New("a connection holds one seat")
	}
	if v.table, v.seat, err = v.server.find(command.Args[0], command.Args[1]); err != nil {
		return err
	}
	_ = v.SetReadDeadline(time.Time{})
	v.table.locked(func() { v.table.join(v) })
	return nil
}

func (v *visitor) help(protocol.Command) error {
	for _, known := range verbs() {
		v.send(protocol.Line(protocol.KindInfo, strings.TrimSpace(known.name+" "+known.args)+": "+known.doc))
	}
	v.send(protocol.Line(protocol.KindOK, "help"))
	return nil
}

func (t *Table) pick(v *visitor, command protocol.Command) error {
	number, picks, err := command.Answer()
	if err == nil {
		err = t.match.Choose(v.seat, number, picks)
	}
	return t.after(v, fmt.Sprintf("pick %d", number), err)
}

func (t *Table) sideboard(v *visitor, command protocol.Command) error {
	swap, err := command.Swap()
	if err == nil {
		err = t.match.Sideboard(v.seat, swap)
	}
	return t.after(v, "sideboard", err)
}

// after follows up a command that has changed the match, unless it was refused.
func (t *Table) after(v *visitor, done string, refusal error) error {
	if refusal == nil {
		t.changed(v, done)
	}
	return refusal
}
