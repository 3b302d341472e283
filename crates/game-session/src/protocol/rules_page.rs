//! A game's rules page as HTML, and the boards on it.

use crate::RulesBoard;
use game_registry::GameKind;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// One for each `board` block, in order.
pub(super) fn figures(kind: &GameKind, markdown: &str) -> Vec<Option<RulesBoard>> {
    let fences = Parser::new(markdown).filter_map(|event| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) => Some(fence),
        _ => None,
    });
    let boards = fences.filter(|fence| fence.split(' ').next() == Some("board"));
    boards.map(|fence| RulesBoard::read(kind, &fence)).collect()
}

/// Markup in the Markdown stays text. Links and images give way to their words, because they lead
/// into a repository that the page does not have.
pub(super) fn to_html(markdown: &str) -> String {
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Html(markup) | Event::InlineHtml(markup) => Some(Event::Text(markup)),
            Event::Start(Tag::Link { .. } | Tag::Image { .. })
            | Event::End(TagEnd::Link | TagEnd::Image) => None,
            // Alignment would be written as a style attribute, which the page's policy forbids.
            Event::Start(Tag::Table(_)) => Some(Event::Start(Tag::Table(Vec::new()))),
            other => Some(other),
        });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    #[test]
    fn rules_bring_no_markup_of_their_own() {
        let html = super::to_html("*a* <b>b</b> [c](javascript:d) ![e](f.png)");
        assert_eq!(html, "<p><em>a</em> &lt;b&gt;b&lt;/b&gt; c e</p>\n");
    }
}
