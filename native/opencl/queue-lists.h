// The queues that have commands pending, and those whose state can be used again. No call walks over all queues.
#pragma once
#include "queues.h"

// NULL without memory.
struct queue *take_queue(void);
// After the program's last release.
void queue_note_released(struct queue *queue);
// Makes a released queue spare, if nothing of it is pending.
void queue_retire(struct queue *queue);
// How many released queues still have commands pending.
extern uint32_t lingering_queues;

// For a queue that has just got a pending command, and is not listed.
void queue_list(struct queue *queue);
// Visits the queues that have pending commands, the latest listed first, until `misses` have kept some.
void visit_pending_queues(void (*visit)(struct queue *), uint32_t misses);
void queue_lists_reset_after_fork(void);
