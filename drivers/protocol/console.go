package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Version is the number of the protocol. It stays the same when messages or keys are added.
const Version = 1

// Greeting is what a client gets first: a banner, and the card pool's hash.
func Greeting(env *gamelog.Env) string {
	return fmt.Sprintf("manaproof text protocol %d; \"help\" lists the commands\n", Version) + Line(KindVersion, env.Pool.Hash())
}

// Console serves one client that plays every seat. It reads and writes the files that the client names, so it is only
// for the user who runs it.
type Console struct {
	Env *gamelog.Env
	// Prompt is written before each line is read.
	Prompt string
	// Warn, if set, hears of a log from another build or pool.
	Warn func(string)

	session *Session
	events  bool
}

type verb struct {
	name, args, doc string
	least, most     int
	inGame          bool
	run             func(*Console, Command) (string, error)
}

const (
	anyNumber  = MaxCommand
	manualMana = "manual-mana"
	commander  = "commander"
	quit       = "quit"
)

func verbs() []verb {
	return []verb{
		{"newgame", "SEED DECK [DECK]... [commander] [manual-mana]", "start a game in which P0 plays first; a DECK is a file or a shipped deck", 2, 3 + engine.MaxPlayers, false, (*Console).newGame},
		{"choose", "NUMBER [INDEX]...", "answer the Request with this number", 1, anyNumber, true, (*Console).choose},
		{"series", "NUMBER [INDEX]...", "give all the picks of a series at once, such as a whole attack", 1, anyNumber, true, (*Console).choose},
		{"request", "", "show the pending Request again", 0, 0, true, func(c *Console, _ Command) (string, error) { return c.next(), nil }},
		{"state", "[PLAYER]", "show what a player, such as P0, can see; without one, the player who is to choose", 0, 1, true, (*Console).state},
		{"events", "on|off", "tell what has happened before each Request", 1, 1, false, (*Console).setEvents},
		{"concede", "PLAYER", "make a player leave the game", 1, 1, true, (*Console).concede},
		{"log", "", "show the choices so far", 0, 0, true, (*Console).showLog},
		{"save", "FILE", "write the game's log", 1, 1, true, (*Console).save},
		{"load", "FILE", "go on from a saved log", 1, 1, false, (*Console).load},
		{"help", "", "list the commands and the shipped decks", 0, 0, false, (*Console).help},
		{quit, "", "leave", 0, 0, false, func(*Console, Command) (string, error) { return "", io.EOF }},
	}
}

// Serve answers lines until the client quits, its input ends, or ctx does.
func (c *Console) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	type read struct {
		line string
		err  error
	}
	commands, reads := NewCommands(in), make(chan read, 1)
	for reply := Greeting(c.Env); ; {
		if _, err := io.WriteString(out, reply+c.Prompt); err != nil {
			return err
		}
		go func() { // a read can't be interrupted, but the wait for it can
			line, err := commands.Next()
			reads <- read{line, err}
		}()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case r := <-reads:
			going := true
			switch {
			case errors.Is(r.err, io.EOF):
				return nil
			case errors.Is(r.err, ErrLongLine):
				reply = Error(r.err)
			case r.err != nil:
				return r.err
			default:
				reply, going = c.Do(r.line)
			}
			if !going {
				return nil
			}
		}
	}
}

// Do carries out one line and returns the reply. It is false once the client has quit.
func (c *Console) Do(line string) (reply string, going bool) {
	command, err := ParseCommand(line)
	if err == nil && command.Verb != "" {
		reply, err = c.dispatch(command)
	}
	switch {
	case err == nil:
		return reply, true
	case command.Verb == quit && errors.Is(err, io.EOF):
		return "", false
	}
	return Error(err), true
}

func (c *Console) dispatch(command Command) (string, error) {
	var names []string
	for _, v := range verbs() {
		switch names = append(names, v.name); {
		case v.name != command.Verb:
		case len(command.Args) < v.least || len(command.Args) > v.most:
			return "", fmt.Errorf("usage: %s %s", v.name, v.args)
		case v.inGame && c.session == nil:
			return "", errors.New("there is no game: start one with newgame or load")
		default:
			return v.run(c, command)
		}
	}
	return "", fmt.Errorf("unknown command %.40q. %s", command.Verb, text.DidYouMean(command.Verb, names))
}

// next is the pending Request, or the end of the game.
func (c *Console) next() string {
	seat, events := c.reader(), ""
	if c.events {
		events = Events(c.session.Events(seat))
	}
	return events + Prompt(c.session.Number(engine.NoPlayer), c.session.View(seat))
}

// reader is the seat that is to choose, or the first once the game is over.
func (c *Console) reader() engine.Player {
	if seat := c.session.Waiting(); seat != engine.NoPlayer {
		return seat
	}
	return 0
}

func (c *Console) newGame(command Command) (string, error) {
	seed, err := strconv.ParseUint(command.Args[0], 10, 64)
	if err != nil {
		return "", fmt.Errorf("the seed is a whole number, not %.40q", command.Args[0])
	}
	setup, settings := &engine.Setup{Seed: seed, Fixed: true}, engine.Settings{AutoMana: true}
	var names []string
	for _, word := range command.Args[1:] {
		switch text.Fold(word) {
		case manualMana:
			settings.AutoMana = false
		case commander:
			setup.Commander = true
		default:
			names = append(names, word)
		}
	}
	if len(names) == 1 {
		names = append(names, names[0])
	}
	if gamelog.CheckPlayers(len(names)) != nil {
		return "", fmt.Errorf("a game takes a deck for each of up to %d players, or one for two", engine.MaxPlayers)
	}
	env, found, err := c.Env.OpenDecksFor(setup.Commander, names...)
	if err != nil {
		for _, name := range names {
			if _, missing := decks.Open(name); errors.Is(missing, fs.ErrNotExist) && filepath.Ext(name) == "" {
				err = cmp.Or(gamelog.RefuseVariant(name), err)
			}
		}
		return "", err
	}
	setup.Decks = found
	return c.begin(NewSession(env, setup, settings))
}

func (c *Console) begin(session *Session, err error) (string, error) {
	if err != nil {
		return "", err
	}
	c.session = session
	return c.next(), nil
}

func (c *Console) choose(command Command) (string, error) {
	number, picks, err := command.Answer()
	if err == nil && command.Verb == "series" {
		err = c.session.ChooseSeries(engine.NoPlayer, number, picks)
	} else if err == nil {
		err = c.session.Choose(engine.NoPlayer, number, picks)
	}
	return c.begin(c.session, err)
}

// seatOf reads a seat such as P0, or its bare number.
func (c *Console) seatOf(word string) (engine.Player, error) {
	if seat, err := gamelog.ParseSeatOf("P"+word, c.session.state.Seats()); err == nil {
		return seat, nil
	}
	return gamelog.ParseSeatOf(word, c.session.state.Seats())
}

func (c *Console) state(command Command) (reply string, err error) {
	seat := c.reader()
	if len(command.Args) > 0 {
		if seat, err = c.seatOf(command.Args[0]); err != nil {
			return "", err
		}
	}
	return State(c.session.View(seat)), nil
}

func (c *Console) setEvents(command Command) (string, error) {
	word := text.Fold(command.Args[0])
	if word != "on" && word != "off" {
		return "", errors.New("usage: events on|off")
	}
	c.events = word == "on"
	return Line(KindOK, "events "+word), nil
}

func (c *Console) concede(command Command) (string, error) {
	seat, err := c.seatOf(command.Args[0])
	if err == nil {
		err = c.session.Concede(seat)
	}
	return c.begin(c.session, err)
}

func (c *Console) showLog(Command) (string, error) {
	var b strings.Builder
	for _, a := range c.session.log.Actions {
		b.WriteString(Line(KindLog, gamelog.FormatAction(a)))
	}
	return b.String() + Line(endLog, ""), nil
}

func (c *Console) save(command Command) (string, error) {
	log := c.session.Log()
	save := log.SavePrivately
	if c.session.Result().Over() {
		save = log.Save
	}
	if err := save(command.Args[0]); err != nil {
		return "", err
	}
	return Line(KindOK, "saved "+command.Args[0]), nil
}

func (c *Console) load(command Command) (string, error) {
	log, err := gamelog.Load(command.Args[0])
	if err != nil {
		return "", err
	}
	for _, warning := range c.Env.Warnings(log) {
		if c.Warn != nil {
			c.Warn(warning)
		}
	}
	return c.begin(Resume(c.Env, log))
}

func (c *Console) help(Command) (string, error) {
	var b strings.Builder
	for _, v := range verbs() {
		b.WriteString(Line(KindInfo, strings.TrimSpace(v.name+" "+v.args)+": "+v.doc))
	}
	return b.String() + Line(KindInfo, "shipped decks: "+strings.Join(decks.Names(), ", ")) + Line(KindOK, ""), nil
}
