package main

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/wire"
)

// engineFlags has a command play its scenarios on another engine.
type engineFlags struct {
	command, baseline string
	timeout           time.Duration
	name              string // of the engine, once it has started
}

const defaultEngineTimeout = time.Minute

func (e *engineFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&e.command, "engine", "", "play the scenarios on the engine whose adapter the shell `COMMAND` starts")
	flags.StringVar(&e.baseline, "baseline", "", "with --engine, fail only for differences that `FILE` doesn't list")
	flags.DurationVar(&e.timeout, "engine-timeout", defaultEngineTimeout, "give the adapter this `TIME` to start, and for each scenario")
}

func (e *engineFlags) check(cmd *cobra.Command) error {
	switch {
	case e.command == "" && cmd.Flags().Changed("engine"):
		return usagef("--engine needs a command")
	case e.command == "" && e.baseline != "":
		return usagef("--baseline lists the differences of another engine, so it needs --engine")
	case e.timeout <= 0:
		return usagef("--engine-timeout must be above 0")
	}
	return nil
}

// start runs the adapter, if there is one, and sets the options to play on it. The caller calls stop.
func (e *engineFlags) start(ctx context.Context, options *scenario.Options) (stop func(), err error) {
	if e.command == "" {
		return func() {}, nil
	}
	if e.baseline != "" {
		if options.Baseline, err = scenario.ReadBaseline(e.baseline, options.UpdateBaseline); err != nil {
			return nil, err
		}
	}
	client, err := wire.Start(ctx, e.command, e.timeout)
	if err != nil {
		return nil, err
	}
	// Each job is a process of the engine's, which may be a large one.
	options.Outside, options.Jobs = client, max(options.Jobs, 1)
	e.name = strings.TrimSpace(client.Hello.Engine + " " + client.Hello.Version)
	options.Flags = " --engine " + scenario.ShellWord(e.command)
	return client.Close, nil
}
