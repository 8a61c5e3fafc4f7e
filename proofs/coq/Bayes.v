(* No classifier beats the Bayes classifier, on any finite X and Y and under any loss. *)
Require Import Reals List Lra Sums Shipped Probability.
Open Scope R_scope.

Section Population.
Context {X Y : Type} (xs : list X) (ys : list Y) (prior : Y -> R) (conditional : X -> Y -> R).
Hypothesis nonneg : forall x y, 0 <= prior y * conditional x y.

Definition joint x y := prior y * conditional x y.
Definition marginal x := sum (joint x) ys.
Definition risk loss (f : X -> Y) := sum (fun x => sum (fun y => joint x y * loss y (f x)) ys) xs.

(* The conditional risk, from the shipped `posterior` and `conditional_risk`. *)
Definition risk_at loss x d := conditional_risk (combine ys (posterior (map prior ys) (map (conditional x) ys))) loss d.

Lemma weighted_risk loss x d : sum (fun y => joint x y * loss y d) ys = marginal x * risk_at loss x d.
Proof.
  destruct (Req_dec (marginal x) 0) as [Z | Z].
  - rewrite Z, Rmult_0_l. revert Z. unfold marginal. clear xs. induction ys as [| y rest IH]; simpl; [lra |].
    pose proof (nonneg x y : 0 <= joint x y). pose proof (sum_nonneg (joint x) rest (fun y _ => nonneg x y)).
    intros. rewrite IH by lra. replace (joint x y) with 0; lra.
  - unfold risk_at, conditional_risk, posterior. rewrite combine_maps, sum_map, map_map.
    change (sum (fun a => prior a * conditional x a) ys) with (marginal x).
    rewrite <- (map_id ys) at 2. rewrite combine_maps, sum_map, <- sum_scale. apply sum_ext. intros y _.
    fold (joint x y). replace (joint x y) with (marginal x * (joint x y / marginal x)) at 1 by (field; lra).
    destruct (Req_EM_T (joint x y / marginal x) 0) as [E | E]; [rewrite E |]; ring.
Qed.

Definition minimises loss (f : X -> Y) := forall x d, 0 < marginal x -> risk_at loss x (f x) <= risk_at loss x d.

Theorem no_classifier_has_lower_risk : forall loss f, minimises loss f -> forall g, risk loss f <= risk loss g.
Proof.
  intros loss f Hf g. apply sum_le. intros x _. rewrite !weighted_risk.
  destruct (sum_nonneg (joint x) ys (fun y _ => nonneg x y)) as [P | Z].
  - apply Rmult_le_compat_l; [apply Rlt_le, P | apply Hf, P].
  - unfold marginal. rewrite <- Z. lra.
Qed.

(* A classifier that sees only a part of x is a classifier of x. *)
Theorem observing_more_never_hurts : forall loss f, minimises loss f ->
  forall Part (observe : X -> Part) (g : Part -> Y), risk loss f <= risk loss (fun x => g (observe x)).
Proof. intros. apply no_classifier_has_lower_risk. assumption. Qed.

Definition accuracy (f : X -> Y) := sum (fun x => joint x (f x)) xs.

Theorem no_classifier_is_more_accurate : forall f,
  (forall x y, prior y * conditional x y <= prior (f x) * conditional x (f x)) -> forall g, accuracy g <= accuracy f.
Proof. intros f Hf g. apply sum_le. intros. apply Hf. Qed.

Definition largest := fold_right Rmax 0.

Lemma largest_is (g : Y -> R) best l : In best l -> (forall y, 0 <= g y <= g best) -> largest (map g l) = g best.
Proof.
  intros H B. assert (U : forall l, largest (map g l) <= g best).
  { induction l0; simpl; [apply B | apply Rmax_lub; [apply B | assumption]]. }
  induction l; simpl in *; [tauto | destruct H as [-> | H]]; [apply Rmax_left, U | rewrite IHl by auto; apply Rmax_right, B].
Qed.

Theorem bayes_accuracy_is_the_mean_top_posterior : forall f, (forall x, In (f x) ys /\ 0 < marginal x) ->
  (forall x y, joint x y <= joint x (f x)) ->
  accuracy f = sum (fun x => marginal x * largest (posterior (map prior ys) (map (conditional x) ys))) xs.
Proof.
  intros f H Hf. apply sum_ext. intros x _. destruct (H x) as [I P]. rewrite posterior_is_updated.
  rewrite (largest_is _ (f x) _ I); unfold updated; change (evidence ys prior (conditional x)) with (marginal x).
  - unfold joint. field. lra.
  - intros y. apply Rinv_0_lt_compat in P. specialize (Hf x y). specialize (nonneg x y). unfold joint in Hf. split; nra.
Qed.
End Population.

(* `beliefs` is a posterior, and `pass` is a decision that costs c whatever the truth is. *)
Theorem when_to_abstain : forall Y (same : forall a b : Y, {a = b} + {a <> b}) beliefs pass answer c,
  sum snd beliefs = 1 -> answer <> pass ->
  let loss y a := if same a pass then c else if same y a then 0 else 1 in
  conditional_risk beliefs loss pass < conditional_risk beliefs loss answer
  <-> sum (fun b => if same (fst b) answer then snd b else 0) beliefs < 1 - c.
Proof.
  intros Y same beliefs pass answer c One Other loss. set (right b := if same (fst b) answer then snd b else 0).
  unfold conditional_risk.
  rewrite (sum_linear _ snd right c 0), (sum_linear (fun '(y, p) => if Req_EM_T p 0 then 0 else _) snd right 1 (-1)), One.
  - split; lra.
  - intros [y p] _. unfold loss, right. simpl. destruct (Req_EM_T p 0), (same answer pass), (same y answer); try tauto; lra.
  - intros [y p] _. unfold loss. simpl. destruct (Req_EM_T p 0) as [-> |], (same pass pass); try tauto; lra.
Qed.

(* Two classes, with eta x = P(Y = true | x). *)
Section TwoClasses.
Context {X : Type} (xs : list X) (p eta : X -> R).

Definition error (f : X -> bool) := sum (fun x => p x * (if f x then 1 - eta x else eta x)) xs.
Definition bayes x := if Rlt_dec (1 / 2) (eta x) then true else false.

Theorem excess_error : forall g,
  error g - error bayes = sum (fun x => p x * (if Bool.eqb (g x) (bayes x) then 0 else Rabs (2 * eta x - 1))) xs.
Proof.
  intros g. symmetry. replace (error g - error bayes) with (1 * error g + -1 * error bayes) by ring.
  apply sum_linear. intros x _. unfold bayes, Rabs.
  destruct (g x), (Rlt_dec (1 / 2) (eta x)), (Rcase_abs (2 * eta x - 1)); simpl; try lra.
  replace (eta x) with (1 / 2); lra.
Qed.

(* In the limit, the nearest neighbour's label and the true one are two independent draws at the same x. *)
Theorem nearest_neighbour_bounds : (forall x, 0 <= p x) -> sum p xs = 1 -> (forall x, 0 <= eta x <= 1) ->
  error bayes <= sum (fun x => p x * (2 * eta x * (1 - eta x))) xs <= 2 * error bayes * (1 - error bayes).
Proof.
  intros Hp Hone Heta. set (e := error bayes). split.
  - apply sum_le. intros x _. apply Rmult_le_compat_l; [apply Hp |].
    specialize (Heta x). unfold bayes. destruct (Rlt_dec (1 / 2) (eta x)); nra.
  - apply Rle_trans with (sum (fun x => (2 - 4 * e) * (p x * (if bayes x then 1 - eta x else eta x)) + 2 * e * e * p x) xs).
    + apply sum_le. intros x _. specialize (Hp x).
      pose proof (Rmult_le_pos _ _ Hp (pow2_ge_0 (eta x - e))).
      pose proof (Rmult_le_pos _ _ Hp (pow2_ge_0 (1 - eta x - e))). destruct (bayes x); lra.
    + rewrite sum_plus, !sum_scale, Hone. fold (error bayes) e. lra.
Qed.
End TwoClasses.
