package manaproof.xmage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import mage.abilities.Ability;
import mage.abilities.common.AsEntersBattlefieldAbility;
import mage.abilities.common.EntersBattlefieldAbility;
import mage.abilities.common.SimpleStaticAbility;
import mage.abilities.effects.common.InfoEffect;
import mage.cards.Card;
import mage.cards.DoubleFacedCard;
import mage.constants.PhaseStep;
import mage.constants.Zone;
import mage.counters.Counter;
import mage.counters.CounterType;
import mage.game.Game;
import mage.game.GameCommanderImpl;
import mage.game.GameState;
import mage.game.events.GameEvent;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentCard;
import mage.game.permanent.PermanentImpl;
import mage.game.permanent.PermanentToken;
import mage.players.Player;
import mage.players.PlayerImpl;
import mage.util.CardUtil;
import mage.watchers.Watcher;
import mage.watchers.common.CommanderInfoWatcher;
import mage.watchers.common.CommanderPlaysCountWatcher;

/** Puts a scenario's position into an empty game that has been played to its step. Nothing enters or triggers. */
final class Position {
    private final Play play;
    private final Game game;
    private final Wire.Board board;
    private final Map<Integer, Permanent> permanents = new HashMap<>();
    private final Map<Wire.Thing, UUID> commanders = new HashMap<>();

    Position(Play play) {
        this.play = play;
        this.game = play.game;
        this.board = play.scenario.position;
    }

    void place() {
        for (Player player : game.getPlayers().values()) {
            player.getHand().clear();
            player.getLibrary().clear();
        }
        if (board.daytime != null) {
            game.setDaytime(board.daytime.equals("day"));
        }
        board.objects.forEach(this::add);
        if (game.getCards().stream().filter(card -> card.getMeldsToClazz() != null).count() > 1) {
            throw new Stop("unsupported", "melding needs XMage's card database");
        }
        List<Wire.Thing> inPlay = board.objects.stream().filter(o -> permanents.containsKey(o.id)).toList();
        inPlay.forEach(this::attach);
        inPlay.forEach(this::makeChoices);
        game.applyEffects();
        inPlay.forEach(this::describe);
        board.players.forEach(this::describe);
        game.applyEffects();
        // A change of control has made its permanent summoning sick.
        inPlay.forEach(o -> Hidden.set(PermanentImpl.class, permanents.get(o.id), "controlledFromStartOfControllerTurn", !o.is.contains("summoning sick")));
        Hidden.<List<?>>get(GameState.class, game.getState(), "simultaneousEvents").clear();
        game.getState().clearTriggeredAbilities();
        game.getState().resetWatchers();
        commanders.forEach(this::count);
        countFirstMainPhase();
    }

    /** XMage finds the second main phase by counting, with a watcher that has only just come with its card. */
    private void countFirstMainPhase() {
        if (game.getTurnStepType() == null || game.getTurnStepType().isBefore(PhaseStep.PRECOMBAT_MAIN)) {
            return;
        }
        GameEvent began = new GameEvent(GameEvent.EventType.PRECOMBAT_MAIN_PHASE_PRE, null, null, game.getActivePlayerId());
        Map<String, Watcher> watchers = Hidden.get(GameState.class, game.getState(), "watchers");
        watchers.values().stream().filter(w -> w.getClass().getSimpleName().equals("MainPhaseWatcher")).forEach(w -> w.watch(began, game));
    }

    private void add(Wire.Thing o) {
        Player owner = play.player(o.owner);
        if (o.kind != null) {
            PermanentToken token = new PermanentToken(Catalog.token(o), owner.getId(), game);
            game.getState().addCard(token);
            token.setZone(Zone.BATTLEFIELD, game);
            play.things.identify(token.getId(), o.id);
            enter(o, token);
            return;
        }
        Card card = Catalog.card(o.card != null ? o.card : o.name);
        game.loadCards(Set.of(card), owner.getId());
        play.things.identify(card.getId(), o.id);
        if (o.is.contains("commander")) {
            // XMage moves a commander to the command zone unless it is in exile.
            card.setZone(o.zone.equals("command") ? Zone.OUTSIDE : Zone.EXILED, game);
            ((GameCommanderImpl) game).addCommander(card, owner);
            ((GameCommanderImpl) game).initCommander(card, owner);
            commanders.put(o, card.getId());
        }
        if (o.is.contains("face down") || o.zone.equals("command") && !commanders.containsKey(o)) {
            throw new Stop("unsupported", "the adapter can't place \"" + o.name + "\" like this");
        }
        switch (o.zone) {
            case "library" -> owner.getLibrary().putOnBottom(card, game);
            case "hand" -> owner.getHand().add(card);
            case "graveyard" -> owner.getGraveyard().add(card);
            case "sideboard" -> owner.getSideboard().add(card);
            case "exile" -> game.getExile().add(card);
            default -> { }
        }
        if (o.zone.equals("battlefield")) {
            Card face = CardUtil.getDefaultCardSideForBattlefield(game, card);
            if (card instanceof DoubleFacedCard both && Catalog.sameName(o.name, both.getRightHalfCard().getName())) {
                face = both.getRightHalfCard();
            } else if (o.card != null && !Catalog.sameName(o.name, face.getName())) {
                throw new Stop("unsupported", "the adapter can't place a card as \"" + o.name + '"');
            }
            face.setZone(Zone.BATTLEFIELD, game);
            enter(o, new PermanentCard(face, owner.getId(), game));
        } else if (!o.zone.equals("command")) {
            card.setZone(Things.ZONES.get(o.zone), game);
        }
    }

    private void enter(Wire.Thing o, Permanent permanent) {
        UUID controller = play.player(o.holder()).getId();
        permanent.setOriginalControllerId(controller);
        permanent.setControllerId(controller);
        game.getContinuousEffects().setController(permanent.getId(), controller);
        game.addPermanent(permanent, 0);
        permanents.put(o.id, permanent);
    }

    private static Ability cause(Permanent permanent) {
        Ability cause = new SimpleStaticAbility(Zone.OUTSIDE, new InfoEffect("the position"));
        cause.setControllerId(permanent.getControllerId());
        cause.setSourceId(permanent.getId());
        return cause;
    }

    private void attach(Wire.Thing o) {
        if (o.attachedTo == null) {
            return;
        }
        Permanent guest = permanents.get(o.id), host = permanents.get(o.attachedTo.id);
        if (host == null) {
            throw new Stop("unsupported", "the adapter attaches only to permanents");
        }
        game.applyEffects(); // the host may be a creature only by an effect
        // XMage judges where an Aura may be by the target that it was cast with.
        if (guest.getSpellAbility() != null && !guest.getSpellAbility().getTargets().isEmpty()) {
            guest.getSpellAbility().getTargets().get(0).add(host.getId(), game);
        }
        host.addAttachment(guest.getId(), cause(guest), game);
    }

    private void makeChoices(Wire.Thing o) {
        Permanent permanent = permanents.get(o.id);
        for (Ability a : permanent.getAbilities()) {
            if ((a instanceof AsEntersBattlefieldAbility || a instanceof EntersBattlefieldAbility) && a.getRule().contains("choose")) {
                game.getPermanentsEntering().put(permanent.getId(), permanent);
                permanent.entersBattlefield(cause(permanent), game, Zone.OUTSIDE, false);
                game.getPermanentsEntering().remove(permanent.getId());
                permanent.getCounters(game).clear();
                return;
            }
        }
    }

    private void describe(Wire.Thing o) {
        Permanent permanent = permanents.get(o.id);
        permanent.setTapped(o.is.contains("tapped"));
        Hidden.set(PermanentImpl.class, permanent, "damage", o.damage == null ? 0 : o.damage);
        Hidden.set(PermanentImpl.class, permanent, "turnsOnBattlefield", 1);
        Hidden.set(PermanentImpl.class, permanent, "phasedIn", !o.is.contains("phased out"));
        Map<String, Integer> counters = new HashMap<>(o.counters);
        if (permanent.isPlaneswalker()) {
            counters.putIfAbsent("loyalty", permanent.getStartingLoyalty());
        }
        if (permanent.isBattle()) {
            counters.putIfAbsent("defense", permanent.getStartingDefense());
            List<String> names = board.players.stream().map(p -> p.name).toList();
            permanent.setProtectorId(play.player(o.protector != null ? o.protector : names.get((names.indexOf(o.holder()) + 1) % names.size())).getId());
        }
        counters(counters).forEach(permanent.getCounters(game)::addCounter);
        for (Wire.Designation d : o.designations) {
            switch (d.name) {
                case "monstrous" -> permanent.setMonstrous(true);
                case "renowned" -> permanent.setRenowned(true);
                case "suspected" -> permanent.setSuspected(true, game, cause(permanent));
                case "level" -> Hidden.set(PermanentImpl.class, permanent, "classLevel", d.n);
                default -> throw new Stop("unsupported", "the adapter can't give the designation " + d.name);
            }
        }
    }

    private static List<Counter> counters(Map<String, Integer> amounts) {
        List<Counter> counters = new ArrayList<>();
        amounts.forEach((name, n) -> {
            CounterType type = CounterType.findByName(name.replace("-strike", " strike"));
            if (n > 0) {
                counters.add(type != null ? type.createInstance(n) : new Counter(name, n));
            }
        });
        return counters;
    }

    private void describe(Wire.Player p) {
        if (p.lost != null) {
            throw new Stop("unsupported", "the adapter can't start with a player who has left");
        }
        Player player = play.player(p.name);
        player.initLife(p.life);
        Hidden.set(PlayerImpl.class, player, "landsPlayed", p.landsPlayed);
        counters(p.counters).forEach(Hidden.<mage.counters.Counters>get(PlayerImpl.class, player, "counters")::addCounter);
        Ability cause = new SimpleStaticAbility(Zone.OUTSIDE, new InfoEffect("the position"));
        cause.setControllerId(player.getId());
        cause.setSourceId(player.getId());
        if (p.mana != null) {
            player.getManaPool().addMana(Payment.parse(p.mana), game, cause);
        }
        if (!p.designations.isEmpty()) {
            game.setMonarchId(cause, player.getId()); // the only one that the handshake names
        }
    }

    private void count(Wire.Thing o, UUID commander) {
        if (o.casts != null) {
            CommanderPlaysCountWatcher casts = game.getState().getWatcher(CommanderPlaysCountWatcher.class);
            Hidden.<Map<UUID, Integer>>get(CommanderPlaysCountWatcher.class, casts, "playsCount").put(commander, o.casts);
            Hidden.<Map<UUID, Integer>>get(CommanderPlaysCountWatcher.class, casts, "playerCount").merge(play.player(o.owner).getId(), o.casts, Integer::sum);
        }
        o.dealt.forEach((name, n) -> game.getState().getWatcher(CommanderInfoWatcher.class, commander).getDamageToPlayer().put(play.player(name).getId(), n));
    }
}
