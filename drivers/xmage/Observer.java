package manaproof.xmage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import mage.MageObject;
import mage.ObjectColor;
import mage.abilities.TriggeredAbility;
import mage.cards.Card;
import mage.cards.DoubleFacedCard;
import mage.counters.Counters;
import mage.game.Game;
import mage.game.combat.CombatGroup;
import mage.game.permanent.Permanent;
import mage.game.stack.Spell;
import mage.players.Player;
import mage.util.CardUtil;
import mage.watchers.common.CommanderInfoWatcher;
import mage.watchers.common.CommanderPlaysCountWatcher;

/** Reports the game as a board, with what has happened so far. */
final class Observer {
    final Map<UUID, String> losses = new HashMap<>();
    private final Map<String, Set<String>> asked = new HashMap<>();
    private final List<Wire.Event> events = new ArrayList<>();
    private final Play play;
    private final Game game;

    Observer(Play play) {
        this.play = play;
        this.game = play.game;
    }

    void asked(Player player, String reason) {
        asked.computeIfAbsent(player.getName(), name -> new TreeSet<>()).add(reason);
    }

    void event(String kind, Player player, List<Wire.Item> objects) {
        events.add(eventOf(kind, player, objects));
    }

    void triggered(Player player, TriggeredAbility ability) {
        triggered(player, ability, events);
    }

    private void triggered(Player player, TriggeredAbility ability, List<Wire.Event> into) {
        if (ability.isUsesStack() && ability.getSourceId() != null) {
            into.add(eventOf("triggered", player, List.of(play.things.source(ability))));
        }
    }

    private static Wire.Event eventOf(String kind, Player player, List<Wire.Item> objects) {
        Wire.Event event = new Wire.Event();
        event.kind = kind;
        event.player = player.getName();
        event.objects = objects;
        return event;
    }

    void shown(String kind, Player player, Collection<UUID> cards) {
        event(kind, player, cards.stream().map(play.things::mention).toList());
    }

    /** The board while a question waits, or without one at the end of the game. */
    Wire.Board board(Wire.Question question) {
        Wire.Board board = new Wire.Board();
        board.turn = game.getTurnNum();
        board.active = game.getPlayer(game.getActivePlayerId()).getName();
        board.step = Play.stepName(game.getTurnStepType());
        board.daytime = !game.hasDayNight() ? null : game.checkDayNight(true) ? "day" : "night";
        board.commander = play.scenario.position.commander;
        board.question = question;
        board.events = new ArrayList<>(events);
        board.aliases = new TreeMap<>(play.things.aliases);
        for (Wire.Player seat : play.scenario.position.players) {
            Player player = play.player(seat.name);
            board.players.add(player(player));
            game.getState().getTriggered(player.getId()).forEach(waiting -> triggered(player, waiting, board.events));
        }
        // A card can be in two of XMage's zones while it moves.
        Set<Integer> listed = new HashSet<>();
        play.things.all().stream().filter(uuid -> listed.add(play.things.id(uuid))).forEach(uuid -> board.objects.add(object(uuid)));
        if (question == null) {
            board.result = new Wire.Result();
            List<Player> left = game.getPlayers().values().stream().filter(p -> !losses.containsKey(p.getId()) && !p.hasDrew()).toList();
            board.result.winner = left.size() == 1 ? left.get(0).getName() : null;
        }
        return board;
    }

    private Wire.Player player(Player player) {
        Wire.Player p = new Wire.Player();
        p.name = player.getName();
        p.life = player.getLife();
        p.lost = losses.get(player.getId());
        p.landsPlayed = player.getLandsPlayed();
        p.counters = counters(player.getCountersAsCopy());
        p.keywords = Keywords.of(player.getAbilities());
        p.asked = List.copyOf(asked.getOrDefault(p.name, Set.of()));
        p.mana = Payment.symbols(Payment.pool(player));
        if (player.getId().equals(game.getMonarchId())) {
            p.designations.add(new Wire.Designation("monarch", 0));
        }
        return p;
    }

    private static Map<String, Integer> counters(Counters counters) {
        Map<String, Integer> amounts = new TreeMap<>();
        counters.forEach((name, counter) -> amounts.put(name.replace(" strike", "-strike"), counter.getCount()));
        return amounts;
    }

    static List<String> colors(ObjectColor color) {
        List<String> names = new ArrayList<>();
        boolean[] has = {color.isWhite(), color.isBlue(), color.isBlack(), color.isRed(), color.isGreen()};
        for (int i = 0; i < has.length; i++) {
            if (has[i]) {
                names.add(Payment.COLORS.get(i));
            }
        }
        return names;
    }

    Wire.Thing object(UUID uuid) {
        Wire.Thing o = play.things.sketch(uuid);
        if (!(play.things.object(uuid) instanceof Card card) || "ability".equals(o.kind)) {
            return o;
        }
        o.types = new ArrayList<>();
        card.getSuperType(game).forEach(type -> o.types.add(type.name().toLowerCase(Locale.ROOT)));
        card.getCardType(game).forEach(type -> o.types.add(type.name().toLowerCase(Locale.ROOT)));
        card.getSubtype(game).forEach(type -> o.types.add(type.getDescription()));
        if (card.isAllCreatureTypes(game)) {
            o.types.add("every creature type");
        }
        o.colors = colors(card.getColor(game));
        o.power = card.getPower().getValue();
        o.toughness = card.getToughness().getValue();
        o.manaValue = card.getManaValue();
        o.counters = counters(card.getCounters(game));
        o.keywords = Keywords.of(CardUtil.getAbilities(card instanceof DoubleFacedCard both ? both.getLeftHalfCard() : card, game));
        state(o, card.isFaceDown(game), "face down");
        if (card instanceof Permanent permanent) {
            status(o, permanent);
        }
        UUID main = CardUtil.getMainCardId(game, card instanceof Spell ? ((Spell) card).getSourceId() : uuid);
        CommanderInfoWatcher damage = play.scenario.position.commander && o.kind == null ? game.getState().getWatcher(CommanderInfoWatcher.class, main) : null;
        if (damage != null) {
            o.is.add("commander");
            o.casts = game.getState().getWatcher(CommanderPlaysCountWatcher.class).getPlaysCount(main);
            o.dealt = new TreeMap<>();
            damage.getDamageToPlayer().forEach((player, n) -> o.dealt.put(game.getPlayer(player).getName(), n));
        }
        return o;
    }

    private static void state(Wire.Thing o, boolean holds, String state) {
        if (holds) {
            o.is.add(state);
        }
    }

    private static void designation(Wire.Thing o, boolean holds, String name, int n) {
        if (holds) {
            o.designations.add(new Wire.Designation(name, n));
        }
    }

    private void status(Wire.Thing o, Permanent permanent) {
        CombatGroup group = permanent.isAttacking() ? game.getCombat().findGroup(permanent.getId()) : null;
        o.damage = permanent.getDamage();
        o.attachedTo = permanent.getAttachedTo() == null ? null : play.things.mention(permanent.getAttachedTo());
        o.attacks = group == null || group.getDefenderId() == null ? null : play.things.mention(group.getDefenderId());
        o.protector = permanent.getProtectorId() == null ? null : game.getPlayer(permanent.getProtectorId()).getName();
        state(o, permanent.isTapped(), "tapped");
        state(o, !permanent.wasControlledFromStartOfControllerTurn(), "summoning sick");
        state(o, permanent.isAttacking(), "attacking");
        state(o, permanent.getBlocking() > 0, "blocking");
        state(o, group != null && group.getBlocked(), "blocked");
        state(o, permanent.isTransformed(), "transformed");
        state(o, permanent.isFlipped(), "flipped");
        state(o, !permanent.isPhasedIn(), "phased out");
        designation(o, permanent.isMonstrous(), "monstrous", 0);
        designation(o, permanent.isRenowned(), "renowned", 0);
        designation(o, permanent.isSuspected(), "suspected", 0);
        designation(o, permanent.getClassLevel() > 1, "level", permanent.getClassLevel());
    }

    /** The same text for two objects or players that no choice tells apart. */
    String likeness(UUID uuid) {
        if (game.getPlayer(uuid) != null || game.getStack().stream().anyMatch(stacked -> stacked.getId().equals(uuid))) {
            return uuid.toString();
        }
        Wire.Thing o = object(uuid);
        MageObject object = play.things.object(uuid);
        o.id = object instanceof Permanent permanent ? permanent.getAttachments().size() : 0;
        if (object != null && !object.isCreature(game)) {
            o.is.remove("summoning sick");
        }
        return Adapter.JSON.toJson(o);
    }
}
