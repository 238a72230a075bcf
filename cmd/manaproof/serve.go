package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

func init() { register(newServe) }

const defaultTable = "main"

type serveCommand struct {
	*app
	options                       table.Options
	config                        match.Config
	listen                        string
	tables, decks                 []string
	count, players                int
	seeded, untilDone, skipForced bool
}

func newServe(a *app) *cobra.Command {
	s := &serveCommand{app: a, options: table.Options{Faults: "serve-faults"}}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host matches at named tables over TCP",
		Long: "Host a match at each table, in the text protocol. It prints a token for each seat, with which 'tui', 'drive' or any\n" +
			"TCP client claims it. With --save, the same command resumes the tables after the server is stopped or killed.",
		Example: "  manaproof serve --deck red-green --deck white-blue --save games\n  manaproof serve --table final=mine.txt,yours.txt --clock 2m",
		RunE:    s.runE,
	}
	flags := cmd.Flags()
	flags.StringVar(&s.listen, "listen", table.DefaultAddress, "listen on `HOST:PORT`; port 0 takes a free one, and no host means loopback")
	flags.StringArrayVar(&s.tables, "table", nil, "open a table with this `NAME`, or NAME=DECK,DECK with its own decks (default "+defaultTable+")")
	flags.IntVar(&s.count, "tables", 0, "open `N` tables, named 1 to N")
	deckFlag(cmd, &s.decks, "a deck `FILE` or shipped deck, for each seat from P0 on")
	seatingFlags(cmd, &s.players, &s.config.Commander)
	flags.IntVar(&s.config.BestOf, "best-of", 3, "play the best of `N` games")
	flags.Uint64Var(&s.config.Seed, "seed", 0, "shuffle by seed `S`, for tests: whoever knows it knows every card (default a secret one)")
	flags.BoolVar(&s.config.ManualMana, "manual-mana", false, "ask which mana pays each cost")
	flags.BoolVar(&s.skipForced, "skip-forced", false, "ask only real choices, so that a seat can tell from a pause that its opponent has one")
	flags.StringVar(&s.options.Save, "save", "", "keep journals, logs and match records in `DIR`, and resume the tables there")
	flags.DurationVar(&s.options.Clock, "clock", 0, "a seat that takes longer than `TIME` for a decision loses the game (default no limit)")
	flags.BoolVar(&s.untilDone, "until-done", false, "exit once every match is over and its players have left")
	return cmd
}

func (s *serveCommand) runE(cmd *cobra.Command, _ []string) error {
	if s.count < 0 || s.count > table.MaxConnections/s.players || s.options.Clock < 0 {
		return usagef("--tables is at most %d, and neither it nor --clock can be negative", table.MaxConnections/s.players)
	}
	env, err := s.gameEnv()
	if err != nil {
		return err
	}
	if strings.HasPrefix(s.listen, ":") {
		s.listen = "127.0.0.1" + s.listen
	}
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", s.listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	if address, ok := listener.Addr().(*net.TCPAddr); ok && !address.IP.IsLoopback() {
		s.warnf("other machines can connect, and tokens and hands travel unencrypted")
	}
	// What a resumed table reports must wait for the start-up lines.
	var printing sync.Mutex
	var early strings.Builder
	emit := func(line string) { early.WriteString(line) }
	s.options.Report = func(line string) {
		printing.Lock()
		defer printing.Unlock()
		emit(diag.Printable(line) + "\n")
	}
	s.config.BestOf = bestOf(cmd, s.config.BestOf, s.players)
	s.seeded, s.config.Discreet = cmd.Flags().Changed("seed"), !s.skipForced
	server, err := s.open(env)
	if err != nil {
		return err
	}
	printing.Lock()
	_, err = io.WriteString(s.stdout, announcement(env, server, listener.Addr()))
	emit = func(line string) { fmt.Fprint(s.stdout, line) }
	emit(early.String())
	printing.Unlock()
	if err != nil { // nobody has the tokens
		return err
	}

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	if s.untilDone {
		go func() {
			server.Wait()
			stop()
		}()
	}
	server.Serve(ctx, listener)
	return server.Err()
}

func (s *serveCommand) open(env *gamelog.Env) (*table.Server, error) {
	shared, err := seatDecks(env, s.decks, s.players, s.config.Commander)
	if err != nil {
		return nil, err
	}
	server, err := table.NewServer(env, s.options)
	if err != nil {
		return nil, err
	}
	for i := range s.count {
		s.tables = append(s.tables, strconv.Itoa(i+1))
	}
	if len(s.tables) == 0 && len(server.Tables()) == 0 && server.Err() == nil {
		s.tables = []string{defaultTable}
	}
	for i, value := range s.tables {
		config := s.config
		// The global generator is ChaCha8, seeded by the system, so its values can't be guessed from each other.
		if config.Decks, config.Names, config.Seed = shared, gamelog.SeatNames(s.players), rand.Uint64(); s.seeded {
			config.Seed = s.config.Seed + uint64(i)
		}
		name, own, hasOwn := strings.Cut(value, "=")
		if hasOwn {
			if config.Decks, err = seatDecks(env, strings.Split(own, ","), s.players, s.config.Commander); err != nil {
				return nil, err
			}
		}
		if _, err := server.Open(name, config); err != nil && !errors.Is(err, table.ErrSetAside) {
			return nil, err
		}
	}
	if len(server.Tables()) == 0 {
		return nil, server.Err()
	}
	return server, nil
}

func announcement(env *gamelog.Env, server *table.Server, address net.Addr) string {
	var b strings.Builder
	tables := server.Tables()
	fmt.Fprintf(&b, "%s %s, cards %s: %s, listening on %s\n", rootName, env.Build, env.Pool.Hash(), text.Count(len(tables), "table"), address)
	for _, t := range tables {
		for seat, token := range t.Tokens {
			fmt.Fprintf(&b, "table %s seat %s token %s\n", t.Name, gamelog.Seat(engine.Player(seat)), token)
		}
		if t.Resumed {
			fmt.Fprintf(&b, "%s: resumed, with the decks and settings that it was opened with\n", t.Name)
		}
	}
	return b.String()
}
