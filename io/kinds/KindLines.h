#pragma once

#include "engine/world/Schema.h"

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
    /// Its place among the lines of its topic is all that tells it from a like one.
    bool isStep = false;
    /// Where its object stands, if it takes up room. Two that are less than 1 apart along every axis are in one place.
    std::optional<glm::dvec3> spot = {};
};

/// How to read and write the lines of one kind of level. Lines have no ends here.
struct KindLines {
    std::vector<LineFacts> (*read)(const Level& level);
    /// `line`, of that topic, with other fields.
    std::string (*withFields)(std::string_view line, std::string_view topic, const Properties& fields);
    std::string (*withComment)(std::string_view line, std::string_view comment);
    /// The settings that lines can hold besides the schema's, which no form shows.
    std::vector<PropertySpec> unlistedSettings;
};

/// Null if the level is not text.
const KindLines* linesOf(const Level& level);

} // namespace diorama
