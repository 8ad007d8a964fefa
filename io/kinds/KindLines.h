#pragma once

#include "engine/world/Level.h"

namespace diorama {

/// What one line of a level that is text means, as far as merging and comparing need to know.
struct LineFacts {
    /// Only lines of one topic can be two states of one thing.
    std::string topic;
    /// The same however it is spelled. Null for a blank line or a comment, and an object if it has fields.
    Value meaning = {};
    /// If it is not empty, a level has one line of this topic and identity.
    std::string identity = {};
    std::string comment = {};
    bool isHeader = false;
};

/// How to read and write the lines of one kind of level. Lines have no ends here.
struct KindLines {
    std::vector<LineFacts> (*read)(const Level& level);
    /// `line`, of that topic, with other fields.
    std::string (*withFields)(std::string_view line, std::string_view topic, const Properties& fields);
    std::string (*withComment)(std::string_view line, std::string_view comment);
};

/// Null if the level is not text.
const KindLines* linesOf(const Level& level);

} // namespace diorama
