package main

import (
	"encoding/json"
	"io"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// gameEnv is the workspace's cards, none of them compiled yet.
func (a *app) gameEnv() (*gamelog.Env, error) {
	pool, err := scenario.Open(".").Pool()
	if err != nil {
		return nil, err
	}
	if err := pool.Err(); err != nil {
		a.warnf("some cards don't load, and are left out; 'manaproof cards check' says why")
	}
	info, _ := debug.ReadBuildInfo()
	return gamelog.BareEnv(pool, buildVersion(info)), nil
}

func envOf(pool *cards.Pool) (*gamelog.Env, error) {
	info, _ := debug.ReadBuildInfo()
	return gamelog.NewEnv(pool, buildVersion(info))
}

// dealingEnv has the cards that decks are built from.
func dealingEnv(env *gamelog.Env, compiled bool) *gamelog.Env {
	if compiled {
		return env.Whole()
	}
	return env.Written()
}

func compiledFlag(cmd *cobra.Command, compiled *bool) {
	cmd.Flags().BoolVar(compiled, "compiled", false, "build decks from the compiled cards too")
}

func completeDecks(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return decks.Names(), cobra.ShellCompDirectiveDefault
}

// parseShard reads the value of --shard. Without one, both numbers are 0.
func parseShard(value string) (shard, shards int, err error) {
	if value == "" {
		return 0, 0, nil
	}
	part, whole, _ := strings.Cut(value, "/")
	shard, errPart := strconv.Atoi(part)
	shards, errWhole := strconv.Atoi(whole)
	if errPart != nil || errWhole != nil || shard < 1 || shard > shards {
		return 0, 0, usagef("--shard takes I/N with I from 1 to N, such as 2/4, not %q", value)
	}
	return shard, shards, nil
}

func writeIndented[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
