package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/model"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

var (
	backendNames          = []string{"random", "search", "openai", "typesafe"}
	defaultDecks          = []string{"red-green", "white-blue"}
	defaultCommanderDecks = []string{"commander-red-white", "commander-green-blue"}
)

// backendFlags are the flags of every command that puts a bot or a model in a seat.
type backendFlags struct {
	lists        []*deck.Deck // of all seats, if this process knows them
	effort       int
	model        model.Config
	urls, models []string
}

func (b *backendFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&b.effort, "effort", bot.DefaultEffort, "search: play about `N` playouts for a decision")
	flags.StringArrayVar(&b.urls, "url", nil, "openai, typesafe: the service's `URL`, once for each --backend if they differ (default "+model.OpenAIURL+", "+model.TypeSafeURL+")")
	flags.StringArrayVar(&b.models, "model", nil, "openai, typesafe: the model's `NAME` (default the server's only one, jev-latest)")
	flags.DurationVar(&b.model.Timeout, "timeout", 0, "openai, typesafe: the `TIME` for one attempt (default 2m, 10s)")
	flags.BoolVar(&b.model.NoSchema, "no-schema", false, "openai: send no json_schema, for a server that fails on one")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("backend", cobra.FixedCompletions(backendNames, cobra.ShellCompDirectiveNoFileComp)))
}

// A maker makes a backend's player from a seed.
type maker = func(seed uint64) bot.Player

// makers returns a maker for each seat's backend.
func (b *backendFlags) makers(env *gamelog.Env, names []string) (all []maker, err error) {
	has := func(name string) bool {
		return slices.ContainsFunc(names, func(given string) bool { return text.Fold(given) == name })
	}
	if len(b.urls) == 1 && has("openai") && has("typesafe") {
		return nil, usagef("one --url would get the keys of both services: give it once for each --backend, or set OPENAI_BASE_URL or TYPESAFE_BASE_URL")
	}
	all = make([]maker, len(names))
	for side := 0; side < len(names) && err == nil; side++ {
		all[side], err = b.maker(env, names[side], side, len(names))
	}
	return all, err
}

// soleMaker is for a command with one backend, where the last of a repeated flag counts.
func (b *backendFlags) soleMaker(env *gamelog.Env, name string) (maker, error) {
	return b.maker(env, name, gamelog.LeastPlayers-1, gamelog.LeastPlayers)
}

func (b *backendFlags) maker(env *gamelog.Env, name string, side, seats int) (maker, error) {
	if b.effort < 1 || b.model.Timeout < 0 {
		return nil, usagef("--effort must be at least 1, and --timeout cannot be negative")
	}
	urls, errURL := forSeats("--url", seats, b.urls, []string{""})
	models, errModel := forSeats("--model", seats, b.models, []string{""})
	err := cmp.Or(errURL, errModel)
	if err != nil {
		return nil, err
	}
	b.model.URL, b.model.Model, b.model.Getenv = urls[side], models[side], os.Getenv
	var player *model.Player
	switch text.Fold(name) {
	case "random":
		return func(seed uint64) bot.Player { return bot.NewRandom(seed) }, nil
	case "search":
		db := b.cardsOf(env)
		return func(seed uint64) bot.Player { return bot.NewSearch(db, seed, b.effort) }, nil
	case "openai":
		player, err = model.OpenAI(b.model)
	case "typesafe":
		player, err = model.TypeSafe(b.model)
	default:
		err = usagef("unknown backend %q: the backends are %s", name, strings.Join(backendNames, ", "))
	}
	return func(uint64) bot.Player { return player }, err
}

// cardsOf returns the cards that a bot may come to see.
func (b *backendFlags) cardsOf(env *gamelog.Env) *engine.DB {
	if len(b.lists) == 0 {
		return env.Whole().DB
	}
	return env.For(b.lists...).DB
}

// forSeats spreads the values of a flag that is given once for all seats, or once for each. Without any, the seats take
// the defaults in turn.
func forSeats(flag string, seats int, values, otherwise []string) ([]string, error) {
	switch {
	case len(values) == 0:
		values = otherwise
	case len(values) == 1 || len(values) == seats:
	case seats == gamelog.LeastPlayers:
		return nil, usagef("give %s once for both seats, or once for each", flag)
	default:
		return nil, usagef("give %s once for all %d seats, or once for each", flag, seats)
	}
	return slices.Repeat(values, seats)[:seats], nil
}

func deckFlag(cmd *cobra.Command, names *[]string, usage string) {
	cmd.Flags().StringArrayVar(names, "deck", nil, usage+" (default "+strings.Join(defaultDecks, " and ")+")")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("deck", completeDecks))
}

// seatDecks reads the values of --deck, and finds all their cards.
func seatDecks(env *gamelog.Env, values []string, seats int, commander bool) (lists []*deck.Deck, err error) {
	otherwise := defaultDecks
	if commander {
		otherwise = defaultCommanderDecks
	}
	names, err := forSeats("--deck", seats, values, otherwise)
	if err != nil {
		return nil, err
	}
	env, found, err := env.OpenDecksFor(commander, names...)
	for _, resolved := range found {
		lists = append(lists, decks.List(resolved, env.DB))
	}
	return lists, err
}

// addSwap reads one change of a sideboard plan: "Out=In", with a count before either name.
func addSwap(swap *protocol.Swap, value string) error {
	out, in, found := strings.Cut(text.Plain(value), "=")
	if !found {
		return usagef(`--swap takes "OUT=IN", such as "2 Giant Growth=2 Shatter", not %q`, value)
	}
	copies := func(list []string, name string) []string {
		name = strings.TrimSpace(name)
		digits, rest, _ := strings.Cut(name, " ")
		count, err := strconv.Atoi(digits)
		if err != nil || count < 1 || count > deck.MaxCards {
			count, rest = min(len(name), 1), name
		}
		for range count {
			list = append(list, rest)
		}
		return list
	}
	swap.Out, swap.In = copies(swap.Out, out), copies(swap.In, in)
	return nil
}

const tokenVariable = "MANAPROOF_TOKEN"

// seatFlags are the flags that claim a seat at a table.
type seatFlags struct {
	address, table, token, record string
	patience                      time.Duration
}

func (s *seatFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&s.address, "address", table.DefaultAddress, "the server's `HOST:PORT`")
	flags.StringVar(&s.table, "table", defaultTable, "the table's `NAME`")
	flags.StringVar(&s.token, "token", "", "the seat's `TOKEN` (default $"+tokenVariable+", which other users can't see)")
	flags.StringVar(&s.record, "record", "", "write the seat's match record to `FILE` at the end")
	flags.DurationVar(&s.patience, "patience", time.Minute, "try to come back to the seat for this `TIME` when the connection drops")
}

// checkRecord finds a file in the record's way before the match is played.
func (s *seatFlags) checkRecord() error { return mtgr.File.Check(s.record) }

func (s *seatFlags) client() (*table.Client, error) {
	token := strings.TrimSpace(cmp.Or(s.token, os.Getenv(tokenVariable)))
	if token == "" {
		return nil, usagef("a seat needs its token, in --token or $%s; 'serve' prints them", tokenVariable)
	}
	return &table.Client{Dial: table.TCP(s.address), Table: s.table, Token: token, Patience: s.patience}, nil
}

// besides is the path of a further file that belongs with another: "m.mtgr" and ".game-1.log" give "m.game-1.log".
func besides(path, ending string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + ending
}
