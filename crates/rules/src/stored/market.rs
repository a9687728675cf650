//! The market's wares to and from their stored form. What the content has lost is left out.

use pomona_formats::current as stored;

use crate::run::Market;
use crate::{Choice, Content, OpenPack, Pack, Run, Ware, WareOffer};

impl Run {
    pub(super) fn market_form(&self) -> stored::Market {
        let (content, market, payout) = (&*self.content, &self.market, self.shop.payout);
        let offer = |it: &WareOffer| (save_ware(it.ware, content), it.price, it.sold);
        let choice = |choice: &Choice| match *choice {
            Choice::Card(card) => stored::Choice::Card(content.card(card).id.to_string()),
            Choice::Edit(edit) => stored::Choice::Edit(content.edit(edit).id.clone()),
        };
        let (gifts, tools) = (market.gifts.iter(), market.tools.iter());
        stored::Market {
            wares: market.wares.iter().map(offer).collect(),
            tool_month: market.tool_month,
            open_pack: market.open_pack.as_ref().map(|open| stored::OpenPack {
                id: content.pack(open.pack).id.clone(),
                paid: open.paid,
                choices: open.choices.iter().map(choice).collect(),
            }),
            gifts: gifts.map(|&it| save_ware(it, content)).collect(),
            tools: tools.map(|&it| content.tool(it).id.clone()).collect(),
            ranks_bought: market.ranks_bought,
            overshoot: [payout.overshoot_percent, payout.for_overshoot],
        }
    }
}

pub(super) fn restore_market(stored: stored::Market, content: &Content) -> Market {
    let wares = stored.wares.into_iter().filter_map(|(ware, price, sold)| {
        let ware = load_ware(&ware, content)?;
        Some(WareOffer { ware, price, sold })
    });
    let (gifts, tools) = (stored.gifts.into_iter(), stored.tools.into_iter());
    Market {
        wares: wares.collect(),
        tool_month: stored.tool_month,
        open_pack: stored.open_pack.and_then(|it| load_pack(it, content)),
        gifts: gifts.filter_map(|it| load_ware(&it, content)).collect(),
        tools: tools.filter_map(|id| content.find_tool(&id).ok()).collect(),
        ranks_bought: stored.ranks_bought,
    }
}

fn save_ware(ware: Ware, content: &Content) -> stored::Ware {
    match ware {
        Ware::Pack(pack) => stored::Ware::Pack(content.pack(pack).id.clone()),
        Ware::Edit(edit) => stored::Ware::Edit(content.edit(edit).id.clone()),
        Ware::Tool(tool) => stored::Ware::Tool(content.tool(tool).id.clone()),
    }
}

fn load_ware(ware: &stored::Ware, content: &Content) -> Option<Ware> {
    match ware {
        stored::Ware::Pack(id) => content.find_pack(id).ok().map(Ware::Pack),
        stored::Ware::Edit(id) => content.find_edit(id).ok().map(Ware::Edit),
        stored::Ware::Tool(id) => content.find_tool(id).ok().map(Ware::Tool),
    }
}

fn load_pack(stored: stored::OpenPack, content: &Content) -> Option<OpenPack> {
    let choices = stored.choices.into_iter().filter_map(|it| match it {
        stored::Choice::Card(id) => content.fusion().find(&id).map(Choice::Card),
        stored::Choice::Edit(id) => content.find_edit(&id).ok().map(Choice::Edit),
    });
    let open = OpenPack {
        pack: content.find_pack(&stored.id).ok()?,
        paid: stored.paid,
        choices: choices.take(Pack::MOST_CHOICES.into()).collect(),
    };
    (!open.choices.is_empty()).then_some(open)
}
